import {
  closingTime,
  definePlugin,
  multiplyGoods,
  Problem,
  requireSamePrice,
  sumGoods,
  timeOrNull,
  viewOfReward,
} from '#server';
import { shopContract } from './contract.js';
import { keyOf, state, upgrades } from './state.js';
import { countPurchase, leftOf, shopOf, stockOf } from './stock.js';

export const shop = definePlugin(shopContract, {
  state,
  upgrades,
  operations: {
    listShops: (guild) => ({
      shops: guild.content.list('shops').flatMap((shop) => {
        const stock = stockOf(guild, shop);
        if (!stock || !guild.meets(shop.requires)) return [];
        const offers = shop.offers.filter((offer) => stock.has(offer) && guild.meets(offer.requires));
        return {
          id: shop.id,
          rotatesAt: timeOrNull(stock.rotatesAt),
          closesAt: timeOrNull(closingTime(shop.calendar, guild.now)),
          offers: offers.map((offer) => ({
            id: offer.id,
            price: offer.price,
            ...viewOfReward(offer),
            left: leftOf(guild, shop, offer),
            endsAt: timeOrNull(closingTime(offer.calendar, guild.now)),
          })),
        };
      }),
    }),

    buy(guild, { shopId, offerId, quantity = 1, price: seenPrice }) {
      const shop = shopOf(guild, shopId);
      const stock = stockOf(guild, shop);
      if (!stock) throw new Problem('not_offered', `The shop "${shopId}" is closed.`);
      const offer = shop.offers.find(({ id }) => id === offerId);
      if (!offer || !stock.has(offer)) throw new Problem('not_offered', `"${offerId}" is not in stock.`);
      guild.require(shop.requires, `The shop "${shopId}"`);
      guild.require(offer.requires, `"${offerId}"`);
      const left = leftOf(guild, shop, offer);
      if (left !== null && left < quantity)
        throw new Problem('sold_out', `${left} of "${offerId}" can still be bought.`);
      requireSamePrice(seenPrice, offer.price);
      if (offer.choiceTableId && quantity > 1)
        throw new Problem('invalid_input', `"${offerId}" brings a choice, so it is bought one at a time.`);

      const reference = keyOf(shop, offer);
      const price = multiplyGoods(offer.price, quantity);
      guild.pay(price, 'shop.purchase', reference);
      if (left !== null) guild.set(countPurchase(guild, shop, offer, quantity));

      // Each one has a draw of its own.
      const awards = offer.lootTableId
        ? Array.from({ length: quantity }, () => offer)
        : [{ rewards: multiplyGoods(offer.rewards, quantity), choiceTableId: offer.choiceTableId }];
      const awarded = awards.map((reward) => guild.award(reward, 'shop.purchase', reference));
      const rewards = sumGoods(...awarded.map((one) => one.rewards));
      guild.emit('shop.purchased', { shopId, offerId, quantity, price, rewards });
      return { rewards, choiceId: awarded[0]!.choiceId, guild: guild.view() };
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
