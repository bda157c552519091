import { LRUCache } from 'lru-cache';
import type { Pack, PackFormat } from '#content';

/** A release, as it is sent to a worker thread. */
export interface SharedPack {
  readonly hash: string;
  /** The pack's JSON in shared memory, which costs nothing to send. */
  readonly pack: Uint8Array;
}

/** A thread's cache of the last `max` releases. The hash alone is the key, since a thread has one set of mechanics. */
export function compiledPacks<Compiled extends object>(
  max: number,
  compile: (pack: Pack, mechanics?: PackFormat['mechanics']) => Compiled,
) {
  const cache = new LRUCache<string, Compiled, () => Compiled>({
    max,
    memoMethod: (_hash, _stale, { context }) => context(),
  });
  return ({ hash, pack }: SharedPack, format: PackFormat | undefined): Compiled =>
    cache.memo(hash, { context: () => compile(JSON.parse(Buffer.from(pack).toString()) as Pack, format?.mechanics) });
}
