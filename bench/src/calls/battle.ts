import type { Http } from '../servers/clients.js';

export const TRAINING = '{"encounterId":"training-yard"}';
export const SETTLE_MS = 30_000;

export interface Battle {
  id: string;
  status: string;
  rewards: { gold: number };
}

/** Starts a battle, and waits for its outcome. */
export async function fightOverRest(http: Http, token: string | undefined): Promise<Battle> {
  const { id } = JSON.parse(await http('POST', '/v1/battles', token, TRAINING)) as Battle;
  return JSON.parse(await http('GET', `/v1/battles/${id}?wait=${SETTLE_MS / 1000}`, token)) as Battle;
}
