import { isDeepStrictEqual } from 'node:util';
import { definePlugin, multiplyGoods, own, Problem, withId } from '#server';
import { shopContract } from './contract.js';
import { state, stockOf } from './stock.js';

export const shop = definePlugin(shopContract, {
  state,
  operations: {
    listShops: (guild) => ({
      shops: guild.content.list('shops').map(({ id }) => {
        const { rotatesAt, offers } = stockOf(guild, id);
        return {
          id,
          rotatesAt: new Date(rotatesAt).toISOString(),
          offers: offers.map(({ offer: { id, price, rewards, lootTableId, choiceTableId }, left }) => ({
            id,
            price,
            rewards,
            hasLoot: !!lootTableId,
            hasChoice: !!choiceTableId,
            left,
          })),
        };
      }),
    }),

    buy(guild, { shopId, offerId, price }) {
      const { rotatesAt, counts, offers } = stockOf(guild, shopId);
      const { offer, left } = offers.find(({ offer }) => offer.id === offerId) ?? {};
      if (!offer) throw new Problem('not_offered', `"${offerId}" is not in stock.`);
      if (left === 0) throw new Problem('sold_out', `"${offerId}" can be bought ${offer.limit} times in a rotation.`);
      if (price && !isDeepStrictEqual(price, offer.price)) {
        throw new Problem('not_offered', `The price is now ${JSON.stringify(offer.price)}.`);
      }
      const reference = `${shopId}.${offerId}`;
      guild.pay(offer.price, 'shop.purchase', reference);
      if (left !== null) {
        const bought = {
          id: shopId,
          at: guild.now,
          rotatesAt,
          counts: { ...counts, [offerId]: (own(counts, offerId) ?? 0) + 1 },
        };
        guild.set({ purchases: withId(guild.state.purchases, bought) });
      }
      const { rewards, choiceId } = guild.award(offer, 'shop.purchase', reference);
      guild.emit('shop.purchased', { shopId, offerId, price: offer.price, rewards });
      return { rewards, choiceId, guild: guild.view() };
    },

    sell(guild, { asset, count }) {
      const [, prefix, id = ''] = /^(relic|item|artifact):(.*)$/.exec(asset) ?? [];
      const kind = prefix as 'relic' | 'item' | 'artifact' | undefined;
      const each = kind && guild.content.find(`${kind}s`, id)?.sellsFor;
      if (!each) throw new Problem('not_offered', `Nobody buys "${asset}".`);
      const price = multiplyGoods(each, count);
      guild.pay({ [asset]: count }, 'shop.sale');
      guild.grant(price, 'shop.sale');
      guild.emit('shop.sold', { asset, count, price });
      return { rewards: price, guild: guild.view() };
    },
  },
  bots: () => import('./bots.js'),
});
