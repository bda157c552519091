// Runs in a worker thread, so that no battle delays a request or the renewal of a job's lock.
import { LRUCache } from 'lru-cache';
import type { Pack } from '#content';
import type { Settlement } from '#platform';
import { type BattleInput, compileRules, runBattle } from '#sim';
import { done } from './settlement.js';

export interface Task {
  readonly release: string;
  /** The pack's JSON in shared memory, which costs nothing to send. */
  readonly pack: Uint8Array;
  readonly battles: readonly { readonly id: string; readonly input: string; readonly seed: string }[];
}

const compiled = new LRUCache<string, ReturnType<typeof compileRules>, Uint8Array>({
  max: 8,
  memoMethod: (_hash, _stale, { context }) => compileRules(JSON.parse(Buffer.from(context).toString()) as Pack),
});

export default function fight({ release, pack, battles }: Task): Settlement[] {
  const rules = compiled.memo(release, { context: pack });
  return battles.map(({ id, input, seed }) => done(id, runBattle(rules, JSON.parse(input) as BattleInput, seed)));
}
