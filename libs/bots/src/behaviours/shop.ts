import type { Behaviour } from '../bot.js';
import { spent } from '../catalogue.js';

export const shop: Behaviour = {
  name: 'shop',
  weight: 6,
  async run(bot) {
    const shop = bot.dice.pick((await bot.call('shop.list')).shops);
    const offer = bot.dice.pick(shop?.offers.filter(({ left, price }) => left !== 0 && bot.affords(price)) ?? []);
    if (!shop || !offer) return;
    const { id: offerId, price } = offer;
    await bot.trade('shop.purchase', bot.call('shop.buy', { shopId: shop.id, offerId, price }), ({ rewards }) => [
      spent(price),
      rewards,
    ]);
  },
};
