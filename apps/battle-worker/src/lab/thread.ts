// Runs in a worker thread: the parts of sweeps and re-fights, and the explanation of a hit.
import type { PackFormat } from '#content';
import { compilePack, type PastBattle, refight, sweep, type SweepPart } from '#lab';
import { compiledPacks, type SharedPack } from '../compiled-packs.js';
import { explain, type Question } from './explain.js';

export type Task = { readonly release: SharedPack } & (
  | { readonly part: SweepPart }
  | { readonly base: SharedPack; readonly battles: PastBattle[] }
  | { readonly question: Question }
);

const open = compiledPacks(4, compilePack);

export default function work(task: Task, format?: PackFormat): unknown {
  const compiled = open(task.release, format);
  if ('question' in task) return explain(compiled.rules, task.question);
  return 'part' in task ? sweep(compiled, task.part) : refight(open(task.base, format), compiled, task.battles, format);
}
