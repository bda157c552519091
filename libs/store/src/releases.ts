import { LRUCache } from 'lru-cache';
import type { Database } from './database.js';
import { baseOfHash, derivationOf } from './derived-hash.js';

const PACKS_KEPT = 8;

/**
 * Gives what `build` makes of a stored pack's JSON, by the release's hash. The latest few are kept.
 * The JSON may be of an earlier format, so `build` must open it with `parseStoredPack`. For a derived release it is
 * that of the base, and `running` has the places of the overlays to apply.
 */
export function packReader<Built extends object>(
  database: Database,
  build: (json: string, hash: string, running: readonly number[]) => Built,
): (hash: string) => Promise<Built> {
  const kept = new LRUCache<string, Built>({
    max: PACKS_KEPT,
    ignoreFetchAbort: true,
    async fetchMethod(hash) {
      const base =
        (await database.release.findUnique({ where: { hash } })) ??
        (await database.release.findFirstOrThrow({ where: { hash: { startsWith: baseOfHash(hash) } } }));
      return build(base.pack, hash, derivationOf(hash, base.hash).running);
    },
  });
  return (hash) => kept.forceFetch(hash);
}

/** Reads the activation of the live release. There is none before the first start. */
export const liveActivation = (database: Database) =>
  database.activation.findFirst({ where: { position: { not: null } }, orderBy: { position: 'desc' } });

/** The position of the activation that replaces this one. It is unique, so of two that try, one fails. */
export const nextPosition = (live: { position: number | null } | null) => (live?.position ?? 0) + 1;
