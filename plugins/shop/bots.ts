import { type Bot, type BotBehaviour, spent } from '#server';
import type { shopContract } from './contract.js';

type Behaviour = BotBehaviour<Bot<typeof shopContract>>;

const shop: Behaviour = {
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

const sell: Behaviour = {
  name: 'sell',
  weight: 1,
  async run(bot) {
    const relic = bot.dice.pick(bot.guild.relics.filter(({ count, equipped }) => count > equipped));
    const price = bot.catalogue.kinds.relics.find(({ id }) => id === relic?.relicId)?.sellsFor;
    if (!relic || !price) return;
    const asset = `relic:${relic.relicId}`;
    await bot.trade('shop.sale', bot.call('shop.sell', { asset }), () => [{ [asset]: -1 }, price]);
  },
};

export default [shop, sell];
