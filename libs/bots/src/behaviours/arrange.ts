import type { Behaviour } from '../bot.js';

/** Tries another lineup, with other places and another way of fighting. */
export const arrange: Behaviour = {
  name: 'arrange',
  weight: 1,
  async run(bot) {
    const { dice, guild, catalogue } = bot;
    const retired = new Set(guild.relics.filter((relic) => relic.retired).map(({ relicId }) => relicId));
    const fit = guild.roster.filter(
      (vessel) => vessel.equippedRelicId && !vessel.retired && !retired.has(vessel.equippedRelicId),
    );
    const lineup = dice
      .some(fit, catalogue.settings.lineupSize)
      .map(({ vesselId }) => ({ vesselId, x: 1 + dice.below(6), y: dice.below(7) - 3 }));
    if (!lineup[0]) return;
    await bot.call('roster.setLineup', { lineup });
    const aiProfileId = dice.chance(0.5) ? null : (dice.pick(catalogue.kinds.aiProfiles)?.id ?? null);
    await bot.call('roster.setAi', { vesselId: lineup[0].vesselId, aiProfileId });
  },
};
