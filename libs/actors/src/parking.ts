// A message is consumed by success or by a deliberate refusal. If its handler throws, it is retried, and then parked
// for operators.
import { now } from '#platform';
import { Problem } from '#protocol';
import type { Database } from '#store';
import { type Write, writer } from './commit/writer.js';
import { finishMessage, type Received } from './outbox.js';

const TRIES = 3;
/** A transient refusal, such as a 503, gets more tries, since it may pass by itself. */
const TRANSIENT_TRIES = 12;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 300_000;
const ERROR_LENGTH = 1000;

/** The stored error of a message that has no handler. It is parked at once, and retried by a process that has one. */
export const NO_HANDLER = 'No rule handles this message. It waits for the plugin or the version that has one.';

/** Turns anything that was thrown into text that PostgreSQL can store. */
export const describeError = (error: unknown): string =>
  String(error).replaceAll('\0', '').slice(0, ERROR_LENGTH).toWellFormed();

/** When to try again after this many failures. */
export const retryTime = (failures: number, longestPauseMs = LONGEST_PAUSE_MS): Date =>
  new Date(now() + Math.min(longestPauseMs, FIRST_PAUSE_MS * 2 ** (failures - 1)));

export function recordFailure({ number, tries }: Received, error: unknown): { write: Write; parked: boolean } {
  const isTransient = error instanceof Problem && (error.status === 429 || error.status === 503);
  const parked = error === NO_HANDLER || tries + 1 >= (isTransient ? TRANSIENT_TRIES : TRIES);
  const retryAt = parked ? undefined : retryTime(tries + 1);
  return { write: finishMessage({ number, error: describeError(error), retryAt }), parked };
}

/** Unparks messages, and resets their count of tries. */
export const unparkMessages = writer<{ numbers: string[] }>({
  columns: { numbers: 'bigint[]' },
  sql: (source) => `
    UPDATE outbox SET parked_at = NULL, tries = 0
    WHERE id = ANY (ARRAY(SELECT unnest(numbers) FROM ${source})) AND parked_at IS NOT NULL`,
});

/** Retries the messages that were parked because no handler for one of these ops existed. */
export async function unparkKnown(database: Database, receiverKind: string, ops: string[]): Promise<void> {
  await database.message.updateMany({
    where: { parkedAt: { not: null }, error: NO_HANDLER, receiverKind, op: { in: ops } },
    data: { parkedAt: null, tries: 0, error: null },
  });
}
