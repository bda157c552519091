// Runs in a worker thread of low priority, so that players' battles come first.
import { LRUCache } from 'lru-cache';
import type { Pack } from '#content';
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

const editions = new LRUCache<string, Edition, Uint8Array>({
  max: 4,
  memoMethod: (_hash, _stale, { context }) => editionOf(JSON.parse(Buffer.from(context).toString()) as Pack),
});

const open = ({ hash, pack }: Shared) => editions.memo(hash, { context: pack });

export default function work(task: Task): unknown {
  const edition = open(task.release);
  if ('question' in task) return explain(edition.pack, task.question);
  return 'part' in task ? sweep(edition, task.part) : refight(open(task.base), edition, task.battles);
}
