import { spent } from '#server';
import type { Behaviour } from '../bot.js';

/** Changes its guildmaster, hiring one if it can. */
export const lead: Behaviour = {
  name: 'lead',
  weight: 1,
  async run(bot) {
    const { id: guildmasterId, cost } = bot.dice.pick(bot.catalogue.kinds.guildmasters) ?? {};
    if (!guildmasterId || guildmasterId === bot.guild.guildmasterId) return;
    if (!bot.guild.guildmasterIds.includes(guildmasterId)) {
      if (!bot.affords(cost)) return;
      await bot.trade('guildmaster.hired', bot.call('guild.hire', { guildmasterId }), () => [
        spent(cost),
        { [`guildmaster:${guildmasterId}`]: 1 },
      ]);
    }
    await bot.call('guild.lead', { guildmasterId });
  },
};
