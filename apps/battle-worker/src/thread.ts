// Runs in a worker thread, so that no battle delays a request or the renewal of a job's lock.
import { LRUCache } from 'lru-cache';
import type { Settlement } from '#battles';
import type { Pack, PackFormat } from '#content';
import { type BattleInput, compileRules, type Rules, runBattle } from '#sim';
import type { BattleRow } from '#store';
import { done, failed, NOT_HERE, versionFault } from './settlement.js';

export interface Task {
  readonly release: string;
  /** The pack's JSON in shared memory, which costs nothing to send. */
  readonly pack: Uint8Array;
  readonly battles: readonly Pick<BattleRow, 'id' | 'input' | 'seed' | 'engineVersion'>[];
}

// Keyed by the release alone, since a thread has one set of mechanics.
const compiled = new LRUCache<string, Rules, () => Rules>({
  max: 8,
  memoMethod: (_hash, _stale, { context }) => context(),
});

export default function fight({ release, pack, battles }: Task, format?: PackFormat): Settlement[] {
  const compile = () => compileRules(JSON.parse(Buffer.from(pack).toString()) as Pack, format?.mechanics);
  const rules = compiled.memo(release, { context: compile });
  return battles.flatMap(({ id, input: json, seed, engineVersion }) => {
    const input = JSON.parse(json) as BattleInput;
    const fault = versionFault(rules, input, engineVersion);
    if (fault === NOT_HERE) return [];
    return fault ? failed(id, fault) : done(id, runBattle(rules, input, seed));
  });
}
