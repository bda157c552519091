import { type Bot, type BotBehaviour, spent } from '#server';
import { MULTI_DRAW } from './contract/banner.js';
import type { gachaContract } from './contract/index.js';
import { DRAW } from './history.js';

const gacha: BotBehaviour<Bot<typeof gachaContract>> = {
  name: 'gacha',
  weight: 2,
  async run(bot) {
    const banner = bot.dice.pick((await bot.call('gacha.list')).banners.filter(({ isLocked }) => !isLocked));
    if (!banner) return;
    const left = banner.left ?? Infinity;
    const offers = [
      { free: true, count: 1, price: {}, left: banner.freeLeft },
      { free: false, count: MULTI_DRAW, price: banner.tenPrice, left },
      { free: false, count: 1, price: banner.price, left },
    ] as const;
    const offer = offers.find(({ count, price, left }) => left >= count && bot.affords(price));
    if (!offer) return;
    const { free, count, price } = offer;
    const call = bot.call('gacha.draw', { bannerId: banner.id, free, count, price });
    await bot.trade(DRAW, call, ({ rewards }) => [spent(price), rewards]);
  },
};

export default [gacha];
