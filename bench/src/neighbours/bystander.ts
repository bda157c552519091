import { strictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Http } from '../servers/clients.js';

const PAUSE_MS = 40;
const SAVE = JSON.stringify({ notes: 'x'.repeat(1000) });

const ACTIONS = {
  read: (http: Http, token: string) => http('GET', '/v1/guild', token),
  write: (http: Http, token: string) => http('PUT', '/v1/saves/slot', token, SAVE),
  async battle(http: Http, token: string) {
    const { id } = JSON.parse(await http('POST', '/v1/battles', token, '{"encounterId":"training-yard"}')) as {
      id: string;
    };
    const { status } = JSON.parse(await http('GET', `/v1/battles/${id}?wait=60`, token)) as { status: string };
    strictEqual(status, 'done');
  },
};

export type Action = keyof typeof ACTIONS;
export const ACTION_NAMES = Object.keys(ACTIONS) as Action[];

/**
 * Gives the milliseconds that each action took, and throws if one is refused. Actions begin by the clock, whether or not
 * the last has ended, so a stall counts for as long as it lasts. Each kind has its own guild, and waits for no other.
 */
export async function timeBystander(http: Http, tokens: readonly string[], seconds: number) {
  const times: Record<Action, number[]> = { read: [], write: [], battle: [] };
  const begin = async (turn: number) => {
    await sleep(turn * PAUSE_MS);
    const kind = turn % ACTION_NAMES.length;
    const [action, start] = [ACTION_NAMES[kind]!, performance.now()];
    await ACTIONS[action](http, tokens[kind]!);
    times[action].push(performance.now() - start);
  };
  await Promise.all(Array.from({ length: Math.ceil((seconds * 1000) / PAUSE_MS) }, (_, turn) => begin(turn)));
  return times;
}
