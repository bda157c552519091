import { spent } from '#server';
import type { Behaviour } from '../bot.js';

/** With a full roster, it lets a vessel go from the bench. */
export const recruit: Behaviour = {
  name: 'recruit',
  weight: 2,
  async run(bot) {
    const { roster, lineup } = bot.guild;
    if (roster.length >= bot.catalogue.settings.rosterSize) {
      const { vesselId } =
        bot.dice.pick(roster.filter((vessel) => !lineup.some((slot) => slot.vesselId === vessel.vesselId))) ?? {};
      if (vesselId)
        await bot.trade('vessel.dismissed', bot.call('roster.dismiss', { vesselId }), () => [
          { [`vessel:${vesselId}`]: -1 },
        ]);
      return;
    }
    const strangers = bot.catalogue.kinds.vessels.filter(({ id }) => !roster.some(({ vesselId }) => vesselId === id));
    const { id: vesselId, cost } = bot.dice.pick(strangers) ?? {};
    // One that came as a reward while the roster was full joins for nothing.
    if (vesselId && bot.guild.spares[`vessel:${vesselId}`]) {
      await bot.call('roster.recruit', { vesselId });
      return;
    }
    if (!vesselId || !bot.affords(cost)) return;
    await bot.trade('vessel.recruited', bot.call('roster.recruit', { vesselId }), () => [
      spent(cost),
      { [`vessel:${vesselId}`]: 1 },
    ]);
  },
};
