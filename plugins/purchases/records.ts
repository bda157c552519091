// The table of purchases. Each guild writes only its own rows.
import { type Database, type Goods, Prisma, writer } from '#server';
import type { Receipt } from './contract/messages.js';

export interface Purchase extends Receipt {
  /** Null until it is paid, as `paidAt` is. */
  readonly productId: string | null;
  readonly paidAt: number | null;
  readonly rewards: Goods;
  /** The share that the guild has acted on. The transaction's actor may already know another. */
  readonly refundedShare: number;
  /** An answer to the client has had its rewards. */
  readonly isCollected: boolean;
}

export const PAID = 'purchases.paid';

export const migrations = [
  `CREATE TABLE purchases (
     id text PRIMARY KEY, number int GENERATED ALWAYS AS IDENTITY UNIQUE,
     guild_id uuid NOT NULL, status text NOT NULL, record jsonb NOT NULL);
   CREATE INDEX ON purchases (guild_id, number);
   CREATE INDEX ON purchases (status, number);
   CREATE INDEX ON purchases ((record ->> 'orderId'));

   CREATE TABLE purchase_polls (store text PRIMARY KEY, polled_at timestamptz NOT NULL);`,
];

export const statusOf = ({ refundedShare, paidAt }: Purchase) =>
  refundedShare === 1 ? ('refunded' as const) : paidAt === null ? ('held' as const) : ('paid' as const);

const upsert = writer<{ id: string; status: string; record: Purchase }>({
  columns: { id: 'text', status: 'text', record: 'jsonb' },
  key: ({ id }) => id,
  sql: (source) => `
    INSERT INTO purchases (id, guild_id, status, record) SELECT id, actor, status, record FROM ${source}
    ON CONFLICT (id) DO UPDATE SET status = excluded.status, record = excluded.record`,
});

export const savePurchase = (record: Purchase) => upsert({ id: record.id, status: statusOf(record), record });

/** The stores' ids tie a purchase to a person. The figures stay, as the ledger does. */
export const WITHOUT_STORE_IDS = { orderId: null, token: null };

export const eraseStoreIds = writer({
  columns: {},
  sql: (source) => `
    UPDATE purchases SET record = record || '${JSON.stringify(WITHOUT_STORE_IDS)}'
    WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});

interface Filter {
  readonly id?: string;
  readonly guildId?: string | undefined;
  readonly orderId?: string | undefined;
  readonly status?: string | undefined;
  readonly before?: number | undefined;
}

/** Newest first. */
export function findPurchases(database: Database, { id, guildId, orderId, status, before }: Filter, limit: number) {
  const { sql, join } = Prisma;
  const tests = [
    sql`true`,
    id && sql`id = ${id}`,
    guildId && sql`guild_id = ${guildId}::uuid`,
    orderId && sql`record ->> 'orderId' = ${orderId}`,
    status && sql`status = ${status}`,
    before !== undefined && sql`number < ${before}::bigint`,
  ].filter((test) => !!test);
  return database.query<{ number: number; guildId: string; record: Purchase }[]>`
    SELECT number, guild_id AS "guildId", record FROM purchases
    WHERE ${join(tests, ' AND ')} ORDER BY number DESC LIMIT ${limit}`;
}

export function viewOf(purchase: Purchase) {
  const { token: _, isCollected: __, purchasedAt, paidAt, ...shown } = purchase;
  return {
    ...shown,
    status: statusOf(purchase),
    purchasedAt: new Date(purchasedAt).toISOString(),
    paidAt: paidAt === null ? null : new Date(paidAt).toISOString(),
  };
}

export const auditChecks = {
  purchases: `
    WITH due AS (
      SELECT guild_id AS owner, id AS reference, key AS asset, value::bigint AS amount
      FROM purchases, jsonb_each_text(record -> 'rewards')
    ), paid AS (
      SELECT owner_id AS owner, reference, asset, sum(amount) AS amount FROM ledger WHERE reason = '${PAID}' GROUP BY 1, 2, 3)
    SELECT owner, format('purchase %s paid %s of %s, but %s was due',
      reference, coalesce(p.amount, 0), asset, coalesce(d.amount, 0)) AS message
    FROM due d FULL JOIN paid p USING (owner, reference, asset) WHERE coalesce(d.amount, 0) <> coalesce(p.amount, 0)`,
};
