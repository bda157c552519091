import { flow, type Operations, paged, periodAt, Problem, timeOrNull, viewOfReward, withLookup } from '#server';
import type { PurchasesContract } from './contract/index.js';
import { lookUpPurchase, settle } from './payment.js';
import { findPurchases, statusOf, viewOf } from './records.js';
import { boughtIn, ownedOf, type State } from './state.js';
import { redeemApple } from './stores/apple-routes.js';
import { redeemGoogle } from './stores/google.js';

export const operations: Operations<PurchasesContract, State> = {
  apple: flow(redeemApple),
  google: flow(redeemGoogle),

  products: (guild) => ({
    products: guild.content.list('products').flatMap((product) => {
      const { id, appleId = null, googleId = null, consumable, limit, calendar, requires } = product;
      const period = periodAt(calendar, guild.now);
      if (!period || !guild.meets(requires)) return [];
      const owned = ownedOf(guild, id);
      const room = consumable ? limit && limit - boughtIn(guild, id, period) : 1 - owned;
      const left = room === undefined ? null : Math.max(0, room);
      return {
        id,
        appleId,
        googleId,
        consumable,
        ...viewOfReward(product),
        owned,
        left,
        endsAt: timeOrNull(period.end),
      };
    }),
  }),

  async list({ database, id: guildId }, { before, limit }) {
    const rows = await findPurchases(database, { guildId, before }, limit + 1);
    const [page, next] = paged(rows, limit, ({ number }) => number);
    return { purchases: page.map(({ record }) => viewOf(record)), next };
  },

  async search({ database }, { guildId, orderId, status, cursor, limit }) {
    const before = cursor === undefined ? undefined : Number(cursor);
    const rows = await findPurchases(database, { guildId, orderId, status, before }, limit + 1);
    const [page, next] = paged(rows, limit, ({ number }) => `${number}`);
    return { items: page.map(({ guildId, record }) => ({ guildId, ...viewOf(record) })), next };
  },

  deliver: withLookup(
    (guild, { purchaseId }) => lookUpPurchase(guild, purchaseId),
    (guild, { purchaseId, productId }, { purchase, share }) => {
      if (!purchase) throw new Problem('not_found', `The guild has no purchase ${purchaseId}.`);
      const status = statusOf({ ...purchase, refundedShare: share });
      if (status !== 'held') throw new Problem('already_there', `The purchase is not held, but ${status}.`);
      return viewOf(settle(guild, purchase, share, guild.content.get('products', productId)));
    },
  ),

  setTester(guild, { isTester }) {
    guild.set({ isTester });
    return { isTester };
  },
};
