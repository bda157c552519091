import { LRUCache } from 'lru-cache';
import type { NumberedPush } from '#platform';

const PUSHES_PER_ACTOR = 64;
const PUSHES_IN_ALL = 50_000;

/** The read that every actor answers, with `{lastSeq?}`. */
export const CATCH_UP = '$catchUp';

export interface CatchUp {
  readonly seq: number;
  /** The pushes after `lastSeq`, or null if some of them are no longer in memory. */
  readonly pushes: readonly NumberedPush[] | null;
}

/** The latest pushes of the latest actors, for clients that reconnect. */
export class PushHistory {
  private readonly recent = new LRUCache<string, readonly NumberedPush[]>({
    maxSize: PUSHES_IN_ALL,
    sizeCalculation: (pushes) => pushes.length,
  });

  add(id: string, pushes: readonly NumberedPush[]): void {
    this.recent.set(id, [...(this.recent.get(id) ?? []), ...pushes].slice(-PUSHES_PER_ACTOR));
  }

  since(id: string, seq: number, lastSeq = seq): CatchUp {
    const missed = this.recent.get(id)?.filter((push) => push.seq > lastSeq) ?? [];
    return { seq, pushes: missed.length === seq - lastSeq ? missed : null };
  }
}
