/** Long enough for a rollback or a monthly event to bring an entry back, which must not pay a second time. */
export const REMEMBERED_MS = 90 * 86_400_000;

/**
 * For a guild's record of an entry of content. Notes in `goneAt` since when the release has lacked that entry, and gives
 * undefined once it has done so for 90 days.
 */
export function unlessForgotten<Kept extends { readonly goneAt?: number | undefined }>(
  record: Kept,
  isInRelease: boolean,
  now: number,
): Kept | undefined {
  const goneAt = isInRelease ? undefined : Math.min(record.goneAt ?? now, now);
  if (goneAt !== undefined && now - goneAt >= REMEMBERED_MS) return undefined;
  return goneAt === record.goneAt ? record : { ...record, goneAt };
}
