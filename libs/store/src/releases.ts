import { LRUCache } from 'lru-cache';
import type { Database } from './database.js';

const PACKS_KEPT = 8;

/**
 * Gives what `build` makes of a stored pack's JSON, by the release's hash. The latest few are kept.
 * The JSON may be of an earlier format, so `build` must open it with `parseStoredPack`.
 */
export function packReader<Built extends object>(
  database: Database,
  build: (json: string, hash: string) => Built,
): (hash: string) => Promise<Built> {
  const kept = new LRUCache<string, Built>({
    max: PACKS_KEPT,
    ignoreFetchAbort: true,
    fetchMethod: async (hash) => build((await database.release.findUniqueOrThrow({ where: { hash } })).pack, hash),
  });
  return (hash) => kept.forceFetch(hash);
}

/** The one that names the live release. There is none before the first start. */
export const liveActivation = (database: Database) =>
  database.activation.findFirst({ where: { position: { not: null } }, orderBy: { position: 'desc' } });

/** The position of the activation that replaces this one. It is unique, so of two that try, one fails. */
export const nextPosition = (live: { position: number | null } | null) => (live?.position ?? 0) + 1;
