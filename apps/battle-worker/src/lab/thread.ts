// Runs in a worker thread: the parts of sweeps and re-fights, and the explanation of a hit.
import { LRUCache } from 'lru-cache';
import type { Pack, PackFormat } from '#content';
import { type CompiledPack, compilePack, type PastBattle, refight, sweep, type SweepPart } from '#lab';
import { explain, type Question } from './explain.js';

export interface Shared {
  readonly hash: string;
  readonly pack: Uint8Array;
}

export type Task = { readonly release: Shared } & (
  | { readonly part: SweepPart }
  | { readonly base: Shared; readonly battles: PastBattle[] }
  | { readonly question: Question }
);

const compiledPacks = new LRUCache<string, CompiledPack, () => CompiledPack>({
  max: 4,
  memoMethod: (_hash, _stale, { context }) => context(),
});

export default function work(task: Task, format?: PackFormat): unknown {
  const open = ({ hash, pack }: Shared) =>
    compiledPacks.memo(hash, {
      context: () => compilePack(JSON.parse(Buffer.from(pack).toString()) as Pack, format?.mechanics),
    });
  const compiled = open(task.release);
  if ('question' in task) return explain(compiled.rules, task.question);
  return 'part' in task ? sweep(compiled, task.part) : refight(open(task.base), compiled, task.battles, format);
}
