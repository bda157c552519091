// Runs in a worker thread, so that no battle delays a request or the renewal of a job's lock.
import type { Settlement } from '#battles';
import type { PackFormat } from '#content';
import { type BattleInput, compileRules, runBattle } from '#sim';
import type { BattleRow } from '#store';
import { compiledPacks, type SharedPack } from './compiled-packs.js';
import { done, failed, NEEDS_NEWER_WORKER, versionFault } from './settlement.js';

export interface Task {
  readonly release: SharedPack;
  readonly battles: readonly Pick<BattleRow, 'id' | 'input' | 'seed' | 'engineVersion'>[];
}

const rulesOf = compiledPacks(8, compileRules);

export default function fight({ release, battles }: Task, format?: PackFormat): Settlement[] {
  const rules = rulesOf(release, format);
  return battles.flatMap(({ id, input: json, seed, engineVersion }) => {
    const input = JSON.parse(json) as BattleInput;
    const fault = versionFault(rules, input, engineVersion);
    if (fault === NEEDS_NEWER_WORKER) return [];
    return fault ? failed(id, fault) : done(id, runBattle(rules, input, seed));
  });
}
