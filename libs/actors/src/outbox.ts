// Messages between actors. One commits with its sender's change, and is deleted with its receiver's.
import type { Database } from '#store';
import { type Write, writer } from './commit/writer.js';
import type { Address, Message } from './kind.js';
import { shardOf } from './ownership/shards.js';

export const INBOX_PAGE = 64;

export interface Received {
  readonly number: string;
  readonly from: Address;
  readonly op: string;
  readonly input: unknown;
  readonly goods: Readonly<Record<string, number>>;
}

const insertMessage = writer({
  columns: {
    turn: 'int',
    sender: 'text',
    kind: 'text',
    id: 'uuid',
    shard: 'int',
    op: 'text',
    input: 'text',
    goods: 'jsonb',
  },
  sql: (source) => `
    INSERT INTO outbox (sender_kind, sender_id, receiver_kind, receiver_id, receiver_shard, op, input, goods)
    SELECT sender, actor, kind, id, shard, op, input, goods FROM ${source} ORDER BY turn`,
});

export const deleteMessage = writer<{ number: string }>({
  columns: { number: 'bigint' },
  sql: (source) => `DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT number FROM ${source}))`,
});

/** `turn` is the message's place among those that its sender commits together. */
export const writeMessage = (sender: string, { to, op, input, goods = {} }: Message, turn: number): Write =>
  insertMessage({ turn, sender, ...to, shard: shardOf(to.id), op, input: JSON.stringify(input ?? null), goods });

export async function readInbox(database: Database, { kind, id }: Address): Promise<Received[]> {
  const rows = await database.message.findMany({
    where: { receiverId: id, receiverKind: kind },
    orderBy: { id: 'asc' },
    take: INBOX_PAGE,
  });
  return rows.map((row) => ({
    number: String(row.id),
    from: { kind: row.senderKind, id: row.senderId },
    op: row.op,
    input: JSON.parse(row.input) as unknown,
    goods: row.goods as Received['goods'],
  }));
}

export async function waitingReceivers(database: Database, kind: string, shards: number[]): Promise<string[]> {
  const rows = await database.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT receiver_id AS id FROM outbox
    WHERE receiver_kind = ${kind} AND receiver_shard = ANY (${shards}) LIMIT 1000`;
  return rows.map(({ id }) => id);
}
