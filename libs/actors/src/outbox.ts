// Messages between actors. One commits with its sender's change, and is deleted with its receiver's.
import { NIL } from 'uuid';
import { batched, now } from '#platform';
import { type Database, Prisma } from '#store';
import { type Write, writer } from './commit/writer.js';
import type { Address, Goods, Message } from './kind.js';
import { shardOf } from './ownership/shards.js';

export const INBOX_PAGE = 64;
/** Each page scans every due message, so small pages would make the cost of a backlog quadratic. */
export const RECEIVERS_PAGE = 100_000;
/** The sender's kind for a message that no actor sent. */
export const SERVER = 'server';

export interface Received {
  readonly number: string;
  /** The receiver's name, if it has one. */
  readonly name: string | undefined;
  readonly from: Address;
  readonly op: string;
  readonly input: unknown;
  readonly goods: Goods;
  readonly minted: boolean;
  /** A timer has a due time, so it is not ordered with its sender's other messages. */
  readonly isTimer: boolean;
  /** How many times its handler has failed. */
  readonly tries: number;
}

/** Stores a message or, if `op` is unset, deletes the waiting message with this key. */
const putMessage = writer({
  columns: {
    place: 'int',
    sender: 'text',
    senderName: 'text',
    kind: 'text',
    id: 'uuid',
    name: 'text',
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
  // A timer may wait for long, so it counts as stored history.
  storedBytes: ({ dueAt, input }) => (dueAt ? 300 + (input as string).length : 0),
  // A replaced message takes a new number, so that a receiver which has read the old one cannot delete the new.
  sql: (source) => [
    `INSERT INTO outbox (sender_kind, sender_id, receiver_kind, receiver_id, receiver_shard, op, input, goods, minted,
       sender_name, receiver_name, unique_key, due_at, error, tries, parked_at)
     SELECT sender, actor, kind, id, shard, op, input, goods, minted IS TRUE,
       "senderName", name, key, coalesce("dueAt", 'epoch'), error, (error IS NOT NULL)::int, CASE WHEN error IS NOT NULL THEN now() END
     FROM ${source} WHERE op IS NOT NULL ORDER BY place
     ON CONFLICT (receiver_id, unique_key) WHERE unique_key IS NOT NULL DO UPDATE SET id = excluded.id, op = excluded.op,
       input = excluded.input, due_at = excluded.due_at, error = NULL, tries = 0, retry_at = NULL, parked_at = NULL`,
    `DELETE FROM outbox o USING ${source} r WHERE r.op IS NULL AND (o.receiver_id, o.unique_key) = (r.id, r.key)`,
  ],
});

/** Deletes a handled message. If `error` is set, it is instead retried at `retryAt`, or parked if that is unset. */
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
export function writeMessage(sender: Omit<Address, 'id'>, message: Message, place: number): Write {
  const { to, op, input, goods = {}, minted, key, dueAt, error, cancels } = message;
  const fields = { op: cancels ? undefined : op, input: JSON.stringify(input ?? null), goods, minted, key, error };
  const due = dueAt === undefined ? undefined : new Date(dueAt).toISOString();
  const receiver = { kind: to.kind, id: to.id, name: to.name, shard: shardOf(to.id) };
  return putMessage({ place, sender: sender.kind, senderName: sender.name, ...receiver, ...fields, dueAt: due });
}

/** Stores messages outside any actor's turn. They have no sender, and one whose key is already taken is skipped. */
export async function postMessages(database: Prisma.TransactionClient, messages: readonly Message[]): Promise<void> {
  const data = messages.map(({ to, op, input, key, goods = {}, minted }) => {
    const receiver = { receiverKind: to.kind, receiverId: to.id, receiverName: to.name, receiverShard: shardOf(to.id) };
    return { senderKind: SERVER, senderId: NIL, ...receiver, op, input: JSON.stringify(input), goods, minted, key };
  });
  await database.message.createMany({ data, skipDuplicates: true });
}

/** Reads an actor's due messages, except those that follow one of the same sender which awaits a retry. */
export async function readInbox(database: Database, { kind, id }: Address): Promise<Received[]> {
  const time = new Date(now());
  const rows = await batched(database)<(Omit<Received, 'input'> & { input: string })[]>`
    WITH retrying AS MATERIALIZED (
      SELECT id, sender_id FROM outbox WHERE receiver_id = ${id}::uuid AND retry_at > ${time}::timestamptz AND due_at = 'epoch')
    SELECT id::text AS number, receiver_name AS name, op, input, goods,
      json_strip_nulls(json_build_object('kind', sender_kind, 'id', sender_id, 'name', sender_name)) AS "from",
      minted, due_at <> 'epoch' AS "isTimer", tries
    FROM outbox m
    WHERE receiver_id = ${id}::uuid AND receiver_kind = ${kind} AND parked_at IS NULL AND due_at <= ${time}::timestamptz
      AND (retry_at > ${time}::timestamptz) IS NOT TRUE
      AND (due_at <> 'epoch' OR NOT EXISTS (SELECT FROM retrying r WHERE r.sender_id = m.sender_id AND r.id < m.id))
    ORDER BY due_at, m.id LIMIT ${Prisma.raw(`${INBOX_PAGE}`)}`;
  return rows.map((row) => ({ ...row, name: row.name ?? undefined, input: JSON.parse(row.input) as unknown }));
}

/** Returns one page of the ids of actors that have due messages, in order. */
export async function waitingReceivers(database: Database, kind: string, shards: number[], after: string) {
  const time = new Date(now());
  const rows = await database.query<{ id: string }[]>`
    WITH due AS MATERIALIZED (
      SELECT receiver_id, receiver_shard, retry_at FROM outbox
      WHERE receiver_kind = ${kind} AND parked_at IS NULL AND due_at <= ${time})
    SELECT DISTINCT receiver_id AS id FROM due
    WHERE (retry_at > ${time}) IS NOT TRUE AND receiver_shard = ANY (${shards}) AND receiver_id >= ${after}::uuid
    ORDER BY 1 LIMIT ${RECEIVERS_PAGE}`;
  return rows.map(({ id }) => id);
}

/** Returns the kinds of actor that have due messages. Usually none has, so an idle server runs only this query. */
export async function waitingKinds(database: Database, kinds: string[]): Promise<string[]> {
  const rows = await database.query<{ kind: string }[]>`
    SELECT kind FROM unnest(${kinds}::text[]) kind, LATERAL (
      SELECT FROM outbox WHERE receiver_kind = kind AND parked_at IS NULL AND due_at <= ${new Date(now())}
      ORDER BY due_at LIMIT 1) due`;
  return rows.map(({ kind }) => kind);
}
