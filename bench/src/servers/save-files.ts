import { deepStrictEqual } from 'node:assert';
import seedrandom from 'seedrandom';
import { quick } from '../quick.js';
import { httpClient, PLAYERS } from './clients.js';
import type { Workload } from './compare.js';
import type { Deployment } from './deployments.js';

/** A prime, so that each write gives a player another save than the last. */
const VARIETY = 1009;

function makeSave(seed: number): string {
  const random = seedrandom(`save ${seed}`);
  const below = (limit: number) => Math.floor(random() * limit);
  const quests = Array.from({ length: 16 }, () => ({
    id: `quest-${below(36 ** 5).toString(36)}`,
    stage: below(12),
    best: below(1e6),
    seen: random() < 0.5,
  }));
  const settings = { music: random(), language: 'en', lastScene: `chapter-${below(40)}` };
  return JSON.stringify({ seed, settings, quests });
}

/** About 1 KB each. */
const SAVES = Array.from({ length: VARIETY }, (_, seed) => makeSave(seed));

/** How to store a player's save, and how to get it back, parsed. */
export interface SaveStore {
  put: (player: number, json: string) => Promise<unknown>;
  get: (player: number) => Promise<unknown>;
}

/** Writes go through all players in turn, and each read must give that player's last write. */
export function saveWorkloads(name: string, deployment: Deployment, store: SaveStore) {
  const stored: string[] = [];
  let writes = 0;
  const count = quick ? PLAYERS : 2 * PLAYERS;
  const write = (n: number) => store.put(n % PLAYERS, (stored[n % PLAYERS] = SAVES[writes++ % VARIETY] ?? ''));
  const read = async (n: number) =>
    deepStrictEqual(await store.get(n % PLAYERS), JSON.parse(stored[n % PLAYERS] ?? ''));
  const workload = (work: Workload['work']): Workload => ({ name, deployment, count, work });
  return { write: workload(write), read: workload(read) };
}

export function floorWorkloads(floor: Deployment) {
  const http = httpClient(floor.origin);
  return saveWorkloads(floor.name, floor, {
    put: (player, json) => http('PUT', `/${player}`, undefined, json),
    get: async (player) => (JSON.parse(await http('GET', `/${player}`)) as { value: unknown }).value,
  });
}
