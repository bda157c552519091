import { z } from '#contract';
import { type GuildReader, pagedSection } from '#server';
import type { purchasesContract } from './contract/index.js';
import { type Purchase, statusOf } from './records.js';

const REMARKS = { paid: '', refunded: ', which was later refunded', held: ', which is held and not yet delivered' };

/** By the store's time, since a purchase may be redeemed long after it was made. */
export const purchaseHistory = pagedSection(
  z.tuple([z.int(), z.int32()]),
  async (
    guild: GuildReader<typeof purchasesContract, unknown>,
    [at, number]: [number, number] = [2 ** 52, 0],
    limit,
  ) => {
    const rows = await guild.database.query<{ number: number; record: Purchase }[]>`
      SELECT number, record FROM purchases
      WHERE guild_id = ${guild.id}::uuid AND ((record ->> 'purchasedAt')::bigint, number) < (${at}::bigint, ${number}::int)
      ORDER BY (record ->> 'purchasedAt')::bigint DESC, number DESC LIMIT ${limit}`;
    return rows.map(({ number, record }) => {
      const { productId, storeProductId, purchasedAt, store, orderId, quantity, sandbox } = record;
      const name = guild.content.find('products', productId ?? '')?.name ?? storeProductId;
      const title = `Bought ${quantity > 1 ? `${quantity} × ` : ''}${name}${REMARKS[statusOf(record)]}`;
      return { number, at: purchasedAt, title, details: { store, orderId, ...(sandbox && { sandbox }) } };
    });
  },
  ({ at, number }): [number, number] => [at, number],
);
