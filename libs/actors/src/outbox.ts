// Messages between actors. One commits with its sender's change, and is deleted with its receiver's.
import { now } from '#platform';
import type { Database } from '#store';
import { type Write, writer } from './commit/writer.js';
import type { Address, Goods, Message } from './kind.js';
import { shardOf } from './ownership/shards.js';

export const INBOX_PAGE = 64;
export const RECEIVERS_PAGE = 500;

export interface Received {
  readonly number: string;
  readonly from: Address;
  readonly op: string;
  readonly input: unknown;
  readonly goods: Goods;
  readonly minted: boolean;
  /** It was sent for a set time, and so has no place in its sender's order. */
  readonly isTimer: boolean;
  /** How often its rule has failed. */
  readonly tries: number;
}

/** Without an op, the message with this key is withdrawn. */
const putMessage = writer({
  columns: {
    place: 'int',
    sender: 'text',
    kind: 'text',
    id: 'uuid',
    shard: 'int',
    op: 'text',
    input: 'text',
    goods: 'jsonb',
    minted: 'boolean',
    key: 'text',
    dueAt: 'timestamptz',
    error: 'text',
  },
  key: ({ id, key, place }) => (key === undefined ? `${place as number}` : `${id as string} ${key as string}`),
  // A replaced message takes a new number, so that a receiver which has read the old one cannot delete the new.
  sql: (source) => [
    `INSERT INTO outbox (sender_kind, sender_id, receiver_kind, receiver_id, receiver_shard, op, input, goods, minted,
       unique_key, due_at, error, tries, parked_at)
     SELECT sender, actor, kind, id, shard, op, input, goods, minted IS TRUE,
       key, coalesce("dueAt", 'epoch'), error, (error IS NOT NULL)::int, CASE WHEN error IS NOT NULL THEN now() END
     FROM ${source} WHERE op IS NOT NULL ORDER BY place
     ON CONFLICT (receiver_id, unique_key) WHERE unique_key IS NOT NULL DO UPDATE SET id = excluded.id, op = excluded.op,
       input = excluded.input, due_at = excluded.due_at, error = NULL, tries = 0, retry_at = NULL, parked_at = NULL`,
    `DELETE FROM outbox o USING ${source} r WHERE r.op IS NULL AND (o.receiver_id, o.unique_key) = (r.id, r.key)`,
  ],
});

/** Without an error, the message is done and deleted. With one it is tried again or, without a time, parked. */
export const finishMessage = writer<{ number: string; error?: string; retryAt?: Date | undefined }>({
  columns: { number: 'bigint', error: 'text', retryAt: 'timestamptz' },
  sql: (source) => [
    `DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT number FROM ${source} WHERE error IS NULL))`,
    `UPDATE outbox o SET tries = tries + 1, error = r.error, retry_at = r."retryAt",
       parked_at = CASE WHEN r."retryAt" IS NULL THEN now() END
     FROM ${source} r WHERE r.error IS NOT NULL AND o.id = r.number`,
  ],
});

/** `place` is the message's position among those that its sender commits together. */
export function writeMessage(sender: string, message: Message, place: number): Write {
  const { to, op, input, goods = {}, minted, key, dueAt, error } = message;
  const fields = { op, input: JSON.stringify(input ?? null), goods, minted, key, error };
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  return putMessage({ place, sender, kind: to.kind, id: to.id, shard: shardOf(to.id), ...fields, dueAt: due });
}

/** Withdraws the message that waits for this actor under a key, if there is one. */
export const cancelMessage = (receiverId: string, key: string): Write => putMessage({ id: receiverId, key } as never);

/** Stores a message outside any actor's turn. It must be one that does no harm when it arrives twice. */
export async function postMessage(database: Database, { to, op, input, key }: Message): Promise<void> {
  const sender = { senderKind: to.kind, senderId: to.id };
  const receiver = { receiverKind: to.kind, receiverId: to.id, receiverShard: shardOf(to.id) };
  const data = { ...sender, ...receiver, op, input: JSON.stringify(input), goods: {}, key };
  await database.message.createMany({ data, skipDuplicates: true });
}

/** What is due, less whatever must wait behind an earlier message of the same sender that is to be tried again. */
export async function readInbox(database: Database, { kind, id }: Address): Promise<Received[]> {
  const time = new Date(now());
  const rows = await database.$queryRaw<(Omit<Received, 'input'> & { input: string })[]>`
    WITH retrying AS MATERIALIZED (
      SELECT id, sender_id FROM outbox WHERE receiver_id = ${id}::uuid AND retry_at > ${time} AND due_at = 'epoch')
    SELECT id::text AS number, json_build_object('kind', sender_kind, 'id', sender_id) AS "from", op, input, goods,
      minted, due_at <> 'epoch' AS "isTimer", tries
    FROM outbox m
    WHERE receiver_id = ${id}::uuid AND receiver_kind = ${kind} AND parked_at IS NULL AND due_at <= ${time}
      AND (retry_at > ${time}) IS NOT TRUE
      AND (due_at <> 'epoch' OR NOT EXISTS (SELECT FROM retrying r WHERE r.sender_id = m.sender_id AND r.id < m.id))
    ORDER BY due_at, m.id LIMIT ${INBOX_PAGE}`;
  return rows.map((row) => ({ ...row, input: JSON.parse(row.input) as unknown }));
}

/** One page of the actors for which something is due, in the order of their ids. */
export async function waitingReceivers(database: Database, kind: string, shards: number[], after: string) {
  const time = new Date(now());
  const rows = await database.$queryRaw<{ id: string }[]>`
    WITH due AS MATERIALIZED (
      SELECT receiver_id, receiver_shard, retry_at FROM outbox
      WHERE receiver_kind = ${kind} AND parked_at IS NULL AND due_at <= ${time})
    SELECT DISTINCT receiver_id AS id FROM due
    WHERE (retry_at > ${time}) IS NOT TRUE AND receiver_shard = ANY (${shards}) AND receiver_id >= ${after}::uuid
    ORDER BY 1 LIMIT ${RECEIVERS_PAGE}`;
  return rows.map(({ id }) => id);
}
