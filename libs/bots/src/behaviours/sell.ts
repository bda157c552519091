import type { Behaviour } from '../bot.js';

export const sell: Behaviour = {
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
