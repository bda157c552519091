import type { Behaviour } from '../bot.js';

/** Gives a spare relic to a vessel, first to one that has none. */
export const equip: Behaviour = {
  name: 'equip',
  weight: 3,
  async run(bot) {
    const { roster, relics } = bot.guild;
    const vessel = roster.find(({ equippedRelicId }) => !equippedRelicId) ?? bot.dice.pick(roster);
    const relic = bot.dice.pick(relics.filter(({ count, equipped, retired }) => count > equipped && !retired));
    if (vessel && relic) await bot.call('roster.equip', { vesselId: vessel.vesselId, relicId: relic.relicId });
  },
};
