// Runs in a worker thread of low priority, so that players' battles come first.
import { LRUCache } from 'lru-cache';
import type { Pack, PackFormat } from '#content';
import { type Edition, editionOf, type PastBattle, refight, sweep, type SweepPart } from '#lab';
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

const editions = new LRUCache<string, Edition, () => Edition>({
  max: 4,
  memoMethod: (_hash, _stale, { context }) => context(),
});

export default function work(task: Task, format?: PackFormat): unknown {
  const open = ({ hash, pack }: Shared) =>
    editions.memo(hash, {
      context: () => editionOf(JSON.parse(Buffer.from(pack).toString()) as Pack, format?.mechanics),
    });
  const edition = open(task.release);
  if ('question' in task) return explain(edition.rules, task.question);
  return 'part' in task ? sweep(edition, task.part) : refight(open(task.base), edition, task.battles);
}
