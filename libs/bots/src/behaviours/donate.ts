import type { Behaviour } from '../bot.js';
import { spent } from '../catalogue.js';

export const donate: Behaviour = {
  name: 'donate',
  weight: 2,
  async run(bot) {
    const currency = bot.dice.pick(bot.catalogue.kinds.currencies.filter(({ donatable }) => donatable));
    const amount = Math.floor((bot.guild.wallet[currency?.id ?? ''] ?? 0) / 10);
    const allianceId = await bot.allianceId();
    if (!currency || amount === 0 || !allianceId) return;
    const amounts = { [currency.id]: amount };
    await bot.trade('alliance.donation', bot.call('alliances.donate', { allianceId, amounts }), () => [spent(amounts)]);
  },
};
