import { spent } from '#server';
import type { Behaviour } from '../bot.js';

export const teach: Behaviour = {
  name: 'teach',
  weight: 2,
  async run(bot) {
    const { kinds, settings } = bot.catalogue;
    const pupil = bot.dice.pick(bot.guild.roster.filter(({ perkIds }) => perkIds.length < settings.perkSlots));
    if (!pupil) return;
    const { vesselId } = pupil;
    const known = [...pupil.perkIds, ...(kinds.vessels.find(({ id }) => id === vesselId)?.perkIds ?? [])];
    const { id: perkId, cost } = bot.dice.pick(kinds.perks.filter(({ id, cost }) => cost && !known.includes(id))) ?? {};
    if (perkId && bot.affords(cost))
      await bot.trade('perk.taught', bot.call('roster.teach', { vesselId, perkId }), () => [spent(cost)]);
  },
};
