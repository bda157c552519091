import { type Goods, unparkMessages } from '#actors';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import type { Database } from '#store';
import { paged } from '../rules/collections.js';
import { type Handler, informed, read } from './desk.js';

const INPUT_SHOWN = 1000;
/** So that one commit stays small. The reply says how many were sent. */
const RETRIED_AT_ONCE = 10_000;
const isParked = { parkedAt: { not: null } };

export const parked = (database: Database): Handler[] => [
  read(admin.listParked, async ({ cursor, limit }) => {
    const rows = await database.message.findMany({
      where: { ...isParked, id: { gt: cursor === undefined ? undefined : BigInt(cursor) } },
      orderBy: { id: 'asc' },
      take: limit + 1,
    });
    const [page, next] = paged(rows, limit, ({ id }) => `${id}`);
    const items = page.map(({ senderKind, senderId, receiverKind, receiverId, op, tries, ...row }) => ({
      id: `${row.id}`,
      senderKind,
      senderId,
      receiverKind,
      receiverId,
      op,
      input: row.input.slice(0, INPUT_SHOWN).toWellFormed(),
      goods: row.goods as Goods,
      error: row.error ?? '',
      tries,
      parkedAt: row.parkedAt!.toISOString(),
    }));
    return { items, next };
  }),

  informed(
    admin.retryParked,
    ({ id }) => database.message.findFirst({ where: { ...isParked, id: BigInt(id) }, omit: { input: true } }),
    ({ id }, _, message) => {
      if (!message) throw new Problem('not_found', `No message ${id} is parked.`);
      const details = { messageId: id, op: message.op };
      return { reply: {}, writes: [unparkMessages({ numbers: [id] })], target: message.receiverId, details };
    },
  ),

  informed(
    admin.retryAllParked,
    ({ op }) => database.message.findMany({ where: { ...isParked, op }, select: { id: true }, take: RETRIED_AT_ONCE }),
    ({ op }, _, rows) => {
      const reply = { messages: rows.length };
      return { reply, writes: [unparkMessages({ numbers: rows.map(({ id }) => `${id}`) })], details: { ...reply, op } };
    },
  ),
];
