import type { ReadContext } from '#server';
import { type WebhooksContract, webhooksContract } from './contract.js';
import { EVENT_COLUMNS, type EventRow, toEvent } from './events.js';

/** A page ends early once its events' data is this large. */
const PAGE_BYTES = 1_000_000;

/** A restored backup gives positions out again, so a cursor also holds the beginning of its event's id. */
const cursorOf = ({ position, id }: EventRow) => `${position}-${id.slice(0, 8)}`;

export async function readFeed(
  { database }: ReadContext<WebhooksContract>,
  { cursor, limit }: { cursor?: string | undefined; limit: number },
) {
  const [given = null, idStart] = cursor?.split('-') ?? [];
  // One statement sees the bounds and the events at the same moment. An empty page gives a row with the bounds alone.
  const rows = await database.query<(EventRow & { expired: number; last: number; cursorId: string | null })[]>`
    SELECT expired_position::float8 AS expired, last_position::float8 AS last, page.*,
      (SELECT id FROM webhook_events WHERE position = ${given}::bigint) AS "cursorId"
    FROM webhook_feed LEFT JOIN LATERAL (
      SELECT ${EVENT_COLUMNS}, sum(octet_length(data)) OVER (ORDER BY e.position) - octet_length(data) AS bytes_before
      FROM webhook_events e WHERE e.position > coalesce(${given}::bigint, expired_position) ORDER BY e.position LIMIT ${limit}
    ) page ON bytes_before < ${PAGE_BYTES}
    ORDER BY page.position`;
  const { expired, last, cursorId } = rows[0]!;
  const after = Number(given ?? expired);
  if (after < expired) {
    throw webhooksContract.problem(
      'cursor_expired',
      `Events after this cursor have passed the retention and are gone: ${expired - after} in all. Read without a cursor to go on from the oldest that is kept.`,
    );
  }
  if (after > last || (idStart && cursorId && !cursorId.startsWith(idStart))) {
    throw webhooksContract.problem(
      'cursor_unknown',
      'The cursor is of another game, or newer than a backup that was restored. Read without a cursor, and skip the ids that you have.',
    );
  }
  const page = rows.filter(({ id }) => id !== null);
  const end = page.at(-1);
  return {
    items: page.map(toEvent),
    next: end ? cursorOf(end) : (cursor ?? `${expired}`),
    hasMore: (end?.position ?? after) < last,
  };
}
