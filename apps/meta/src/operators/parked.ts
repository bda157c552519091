import { type Goods, unparkMessages } from '#actors';
import { Problem } from '#protocol';
import { admin } from '#protocol/admin';
import { paged } from '#server';
import type { Database } from '#store';
import { commandWithLookup, type Handler, query } from './context.js';

const INPUT_SHOWN = 1000;
/** So that one commit stays small. The reply says how many were sent. */
const RETRIED_AT_ONCE = 10_000;
const isParked = { parkedAt: { not: null } };

export const parked = (database: Database): Handler[] => [
  query(admin.listParked, async (_, { op, cursor, limit }) => {
    const rows = await database.message.findMany({
      where: { ...isParked, op, id: { gt: cursor === undefined ? undefined : BigInt(cursor) } },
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

  query(admin.countParked, async () => {
    const groups = await database.message.groupBy({ by: ['op'], where: isParked, _count: true });
    return { ops: groups.map(({ op, _count: count }) => ({ op, count })).sort((a, b) => b.count - a.count) };
  }),

  commandWithLookup(
    admin.retryParked,
    (_, { id }) => database.message.findFirst({ where: { ...isParked, id: BigInt(id) }, omit: { input: true } }),
    (draft, { id }, message) => {
      if (!message) throw new Problem('not_found', `No message ${id} is parked.`);
      draft.writes.push(unparkMessages({ numbers: [id] }));
      draft.audit({ target: message.receiverId, details: { messageId: id, op: message.op } });
      return {};
    },
  ),

  commandWithLookup(
    admin.retryAllParked,
    (_, { op }) =>
      database.message.findMany({ where: { ...isParked, op }, select: { id: true }, take: RETRIED_AT_ONCE }),
    (draft, { op }, rows) => {
      draft.writes.push(unparkMessages({ numbers: rows.map(({ id }) => `${id}`) }));
      draft.audit({ details: { messages: rows.length, op } });
      return { messages: rows.length };
    },
  ),
];
