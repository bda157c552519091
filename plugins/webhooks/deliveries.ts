// The queue of each endpoint. A claim is a lease, so a process that crashes only delays its deliveries.
import { inBatches, type ServerContext } from '#server';
import type { WebhooksContract } from './contract.js';
import { EVENT_COLUMNS, type EventRow } from './events.js';
import type { Outcome } from './request.js';
import { nextTryAt } from './schedule.js';

type Server = ServerContext<WebhooksContract>;

/** Twice the longest timeout. */
const LEASE_MS = 60_000;
const GONE = 410;

export interface Claimed extends EventRow {
  readonly deliveryId: number;
  /** Counting this one. */
  readonly tries: number;
}

export interface Finished {
  readonly delivery: Claimed;
  readonly outcome: Outcome;
}

export const claim = ({ database, now }: Server, endpoint: string, limit: number) => database.query<Claimed[]>`
  WITH claimed AS (
    UPDATE webhook_deliveries SET due_at = ${new Date(now + LEASE_MS)} WHERE id = ANY (ARRAY(
      SELECT id FROM webhook_deliveries WHERE endpoint = ${endpoint} AND due_at <= ${new Date(now)}
        AND NOT EXISTS (SELECT FROM webhook_disabled_endpoints WHERE name = ${endpoint})
      ORDER BY due_at, id LIMIT ${limit} FOR UPDATE SKIP LOCKED))
    RETURNING id, position, tries)
  SELECT c.id::float8 AS "deliveryId", c.tries + 1 AS tries, ${EVENT_COLUMNS}
  FROM claimed c JOIN webhook_events e USING (position) ORDER BY c.id`;

const idsOf = (deliveries: readonly Claimed[]) => deliveries.map(({ deliveryId }) => deliveryId);

/** Releases the deliveries that a stopping process has interrupted, so that another can send them at once. */
export const release = ({ database, now }: Server, deliveries: readonly Claimed[]) => database.$executeRaw`
  UPDATE webhook_deliveries SET due_at = ${new Date(now)} WHERE id = ANY (${idsOf(deliveries)}::bigint[])`;

export async function finish({ database, now, log }: Server, endpoint: string, finished: readonly Finished[]) {
  const delivered = finished.flatMap(({ delivery, outcome }) => (outcome.error ? [] : delivery));
  if (delivered.length > 0)
    await database.$executeRaw`DELETE FROM webhook_deliveries WHERE id = ANY (${idsOf(delivered)}::bigint[])`;

  const failures = finished.flatMap(({ delivery: { deliveryId: id, tries }, outcome }) =>
    outcome.error
      ? { id, tries, status: outcome.status, error: outcome.error, due: nextTryAt(now, tries, outcome) }
      : [],
  );
  if (failures.length === 0) return;
  const isGone = failures.some(({ status }) => status === GONE);
  await database.$executeRaw`
    WITH disabled AS (INSERT INTO webhook_disabled_endpoints SELECT ${endpoint} WHERE ${isGone} ON CONFLICT DO NOTHING)
    UPDATE webhook_deliveries d SET tries = f.tries, status = f.status, error = f.error, due_at = f.due, failed_at = ${new Date(now)}
    FROM json_to_recordset(${JSON.stringify(failures)}::json) f(id bigint, tries int, status int, error text, due timestamptz)
    WHERE d.id = f.id AND d.id = ANY (${failures.map(({ id }) => id)}::bigint[]) AND d.tries = f.tries - 1`;
  if (isGone) log.error({ endpoint }, 'a webhook endpoint has answered 410, and is disabled');
  const deliveries = failures.filter(({ due }) => due === null).length;
  if (deliveries > 0) log.error({ endpoint, deliveries }, 'webhooks have used up their tries');
}

export interface Requeue {
  readonly endpoints: readonly string[];
  /** One delivery. By default all. */
  readonly id?: string;
  /** When the operator asked. What fails later is left to its pauses, so that the task ends. */
  readonly at: number;
}

/** Queues failed deliveries anew, with all of their tries, and enables their endpoints. */
export async function requeue({ database }: Server, { endpoints, id, at }: Requeue): Promise<void> {
  const time = new Date(at);
  await database.$executeRaw`DELETE FROM webhook_disabled_endpoints WHERE name = ANY (${endpoints})`;
  await inBatches(
    (limit) => database.$executeRaw`
    UPDATE webhook_deliveries SET due_at = ${time}, tries = 0, failed_at = NULL, status = NULL, error = NULL
    WHERE id = ANY (ARRAY(
      SELECT id FROM webhook_deliveries WHERE failed_at <= ${time} AND endpoint = ANY (${endpoints})
        AND id BETWEEN ${id ?? 0}::bigint AND coalesce(${id ?? null}::bigint, 9e18::bigint) LIMIT ${limit}))`,
  );
}
