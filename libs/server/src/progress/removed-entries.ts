import { DAY_MS } from '#content';

/**
 * How long a guild's record of a removed entry is kept. A rollback or a monthly event may bring the entry back, and it
 * must not pay twice.
 */
export const REMOVED_RECORD_TTL_MS = 90 * DAY_MS;

/**
 * Ages a guild's record of an entry of content. It notes in `goneAt` when the entry left the release, and returns
 * undefined 90 days later, when the record can be dropped.
 */
export function expireIfRemoved<Kept extends { readonly goneAt?: number | undefined }>(
  record: Kept,
  isInRelease: boolean,
  now: number,
): Kept | undefined {
  const goneAt = isInRelease ? undefined : Math.min(record.goneAt ?? now, now);
  if (goneAt !== undefined && now - goneAt >= REMOVED_RECORD_TTL_MS) return undefined;
  return goneAt === record.goneAt ? record : { ...record, goneAt };
}
