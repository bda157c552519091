// How an event is stored, numbered, shown and dropped.
import { randomUUID } from 'node:crypto';
import { type ChoreContext, DAY_MS, type Effects, type ObservedEvent, Prisma, writer } from '#server';
import type { WebhookEvent, WebhooksContract } from './contract.js';

const ROWS_AT_ONCE = 2000;
/** About what a row and its index entries take, beside the data. */
const ROW_BYTES = 250;
const UUIDS = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

interface NewEvent extends Omit<ObservedEvent, 'data' | 'facts'> {
  readonly id: string;
  readonly data: string;
  readonly facts: string | null;
  /** The ids in an event that is no guild's own, by which the deletion of a guild finds it. */
  readonly mentions: readonly string[] | null;
  readonly endpoints: readonly string[];
}

const insertEvent = writer<NewEvent>({
  columns: {
    id: 'uuid',
    name: 'text',
    at: 'float8',
    actorKind: 'text',
    actorId: 'text',
    data: 'text',
    facts: 'text',
    mentions: 'text[]',
    endpoints: 'text[]',
  },
  storedBytes: ({ data }) => ROW_BYTES + data.length,
  sql: (source) => `
    INSERT INTO webhook_inbox (id, type, at, actor_kind, actor_id, data, facts, mentions, endpoints)
    SELECT id, name, to_timestamp(at / 1000), "actorKind", "actorId", data, facts, mentions, endpoints FROM ${source}`,
});

/** Stores an event in the commit of the command that emitted it, and gives its id. */
export function record(command: Effects<WebhooksContract>, event: ObservedEvent, endpoints: readonly string[]): string {
  const { name, at, actorKind, actorId } = event;
  const id = randomUUID();
  const data = JSON.stringify(event.data ?? null);
  const facts = event.facts ? JSON.stringify(event.facts) : null;
  const mentions = actorKind === 'guild' ? null : `${actorId} ${data}`.match(UUIDS);
  command.write(insertEvent({ id, name, at, actorKind, actorId, data, facts, mentions, endpoints }));
  return id;
}

/**
 * Gives committed events their positions in the feed, and queues their deliveries. A number that was drawn in the
 * event's own commit would not do: a reader could pass it before that commit ends. Here one process at a time holds
 * the feed's row until its commit, so positions become visible in order and without gaps.
 */
export async function publish({ database, signal }: ChoreContext<WebhooksContract>): Promise<void> {
  for (let count = ROWS_AT_ONCE; count === ROWS_AT_ONCE && !signal.aborted;) {
    [{ count }] = await database.query<[{ count: number }]>`
      WITH feed AS MATERIALIZED (
        SELECT last_position FROM webhook_feed WHERE (SELECT min(number) FROM webhook_inbox) IS NOT NULL FOR UPDATE SKIP LOCKED
      ), taken AS (
        DELETE FROM webhook_inbox WHERE number = ANY (ARRAY(
          SELECT number FROM webhook_inbox WHERE EXISTS (SELECT FROM feed) ORDER BY number LIMIT ${ROWS_AT_ONCE}))
        RETURNING *
      ), numbered AS (
        SELECT (SELECT last_position FROM feed) + row_number() OVER (ORDER BY number) AS position, * FROM taken
      ), events AS (
        INSERT INTO webhook_events (position, id, type, at, actor_kind, actor_id, data, facts, mentions)
        SELECT position, id, type, at, actor_kind, actor_id, data, facts, mentions FROM numbered
      ), deliveries AS (
        INSERT INTO webhook_deliveries (position, endpoint, due_at)
        SELECT position, unnest(endpoints), at FROM numbered ORDER BY position
      ), advanced AS (
        UPDATE webhook_feed SET last_position = (SELECT max(position) FROM numbered) WHERE EXISTS (SELECT FROM numbered))
      SELECT count(*)::int FROM numbered`;
  }
}

/** Drops the oldest events up to the first that is young enough, so that what remains of the feed has no gap. */
export async function expire(server: ChoreContext<WebhooksContract>, retentionDays: number): Promise<void> {
  const before = new Date(server.now - retentionDays * DAY_MS);
  for (let count = ROWS_AT_ONCE; count === ROWS_AT_ONCE && !server.signal.aborted;) {
    const [dropped] = await server.database.query<[{ count: number; undelivered: number }]>`
      WITH oldest AS (
        SELECT position, bool_and(at < ${before}) OVER (ORDER BY position) AS expired
        FROM webhook_events ORDER BY position LIMIT ${ROWS_AT_ONCE}
      ), feed AS (
        UPDATE webhook_feed SET expired_position = (SELECT max(position) FROM oldest WHERE expired)
        WHERE expired_position < (SELECT max(position) FROM oldest WHERE expired) RETURNING expired_position
      ), events AS (DELETE FROM webhook_events WHERE position <= (SELECT expired_position FROM feed) RETURNING 1
      ), deliveries AS (DELETE FROM webhook_deliveries WHERE position <= (SELECT expired_position FROM feed) RETURNING 1)
      SELECT (SELECT count(*)::int FROM events), (SELECT count(*)::int FROM deliveries) AS undelivered`;
    const { undelivered } = dropped;
    if (undelivered > 0) server.log.error({ undelivered }, 'webhooks were dropped undelivered, past the retention');
    count = dropped.count;
  }
}

export interface EventRow {
  readonly position: number;
  readonly id: string;
  readonly type: string;
  readonly at: Date;
  readonly actorKind: string;
  readonly actorId: string;
  readonly data: string;
  readonly facts: string | null;
}

/** Selects an `EventRow` from the table `webhook_events e`. */
export const EVENT_COLUMNS = Prisma.sql`
  e.position::float8, e.id, e.type, e.at, e.actor_kind AS "actorKind", e.actor_id AS "actorId", e.data, e.facts`;

/** The body of a webhook, and an item of the feed. */
export const toEvent = ({ id, type, at, actorKind, actorId, data, facts }: EventRow): WebhookEvent => ({
  id,
  type,
  timestamp: at.toISOString(),
  actor: { kind: actorKind, id: actorId },
  data: JSON.parse(data),
  ...(facts && { facts: JSON.parse(facts) as WebhookEvent['facts'] }),
});
