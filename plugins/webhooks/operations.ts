// What operators see and do. They are shown no secret, and of a URL only its origin, since its path may hold a token.
import { type Operations, type OperatorReader, paged, Problem, withLookup } from '#server';
import type { WebhooksContract } from './contract.js';
import type { Requeue } from './deliveries.js';
import { record } from './events.js';
import { readFeed } from './feed.js';
import type { Endpoint } from './options.js';

interface Counts {
  readonly name: string;
  readonly queued: number;
  readonly retrying: number;
  readonly failed: number;
}

interface FailureRow {
  readonly id: string;
  readonly endpoint: string;
  readonly eventId: string;
  readonly type: string;
  readonly actorKind: string;
  readonly actorId: string;
  readonly status: number | null;
  readonly error: string;
  readonly tries: number;
  readonly lastTryAt: Date;
  readonly nextTryAt: Date | null;
}

async function listEndpoints({ database }: OperatorReader<WebhooksContract>, endpoints: readonly Endpoint[]) {
  const disabled = await database.query<{ name: string }[]>`SELECT name FROM webhook_disabled_endpoints`;
  const counts = await database.query<Counts[]>`
    SELECT endpoint AS name, count(*) FILTER (WHERE failed_at IS NULL)::int AS queued,
      count(*) FILTER (WHERE failed_at IS NOT NULL AND due_at IS NOT NULL)::int AS retrying,
      count(*) FILTER (WHERE due_at IS NULL)::int AS failed
    FROM webhook_deliveries GROUP BY 1 ORDER BY 1`;
  return Array.from(new Set([...endpoints, ...counts].map(({ name }) => name)), (name) => {
    const isIt = (other: { name: string }) => other.name === name;
    const { url, events = [] } = endpoints.find(isIt) ?? {};
    const { queued = 0, retrying = 0, failed = 0 } = counts.find(isIt) ?? {};
    return { name, origin: url?.origin ?? null, events, disabled: disabled.some(isIt), queued, retrying, failed };
  });
}

export function operations(
  endpoints: readonly Endpoint[],
  retentionDays: number,
): Operations<WebhooksContract, object> {
  const names = endpoints.map(({ name }) => name);

  function requireEndpoint(name: string): string {
    if (!names.includes(name)) throw new Problem('not_found', `The config has no endpoint "${name}".`);
    return name;
  }
  const chosen = (name: string | undefined) => (name === undefined ? names : [requireEndpoint(name)]);

  return {
    readFeed,

    listEndpoints: async (reader) => ({ endpoints: await listEndpoints(reader, endpoints), retentionDays }),

    async listFailures({ database }, { endpoint = null, cursor = Number.MAX_SAFE_INTEGER, limit }) {
      const rows = await database.query<FailureRow[]>`
        SELECT d.id::text, endpoint, e.id AS "eventId", type, actor_kind AS "actorKind", actor_id AS "actorId",
          status, error, tries, failed_at AS "lastTryAt", due_at AS "nextTryAt"
        FROM webhook_deliveries d JOIN webhook_events e USING (position)
        WHERE failed_at IS NOT NULL AND d.id < ${cursor}::bigint AND endpoint = coalesce(${endpoint}, endpoint)
        ORDER BY d.id DESC LIMIT ${limit + 1}`;
      const [page, next] = paged(rows, limit, ({ id }) => id);
      const items = page.map((row) => ({
        ...row,
        lastTryAt: row.lastTryAt.toISOString(),
        nextTryAt: row.nextTryAt?.toISOString() ?? null,
      }));
      return { items, next };
    },

    retry: withLookup(
      ({ database }, { id }) => database.query<{ endpoint: string; eventId: string }[]>`
        SELECT endpoint, e.id AS "eventId" FROM webhook_deliveries d JOIN webhook_events e USING (position)
        WHERE d.id = ${id}::bigint AND failed_at IS NOT NULL`,
      (operator, { id }, [failure]) => {
        if (!failure) throw new Problem('not_found', `No delivery ${id} has failed.`);
        const { endpoint, eventId } = failure;
        operator.enqueue('requeue', { endpoints: chosen(endpoint), id, at: operator.now } satisfies Requeue);
        operator.audit({ target: endpoint, details: { eventId } });
        return {};
      },
    ),

    retryAll: withLookup(
      ({ database }, { endpoint }) => database.query<[{ deliveries: number }]>`
        SELECT count(*)::int AS deliveries FROM webhook_deliveries
        WHERE failed_at IS NOT NULL AND endpoint = ANY (${chosen(endpoint)})`,
      (operator, { endpoint }, [{ deliveries }]) => {
        operator.enqueue('requeue', { endpoints: chosen(endpoint), at: operator.now } satisfies Requeue);
        operator.audit({ target: endpoint, details: { deliveries } });
        return { deliveries };
      },
    ),

    sendTest(operator, { endpoint }) {
      const event = { name: 'webhooks.test', data: {}, actorKind: 'operator', actorId: operator.operator };
      const eventId = record(operator, { ...event, at: operator.now }, chosen(endpoint));
      operator.audit({ target: endpoint, details: { eventId } });
      return { eventId };
    },
  };
}
