import type { Behaviour } from '../bot.js';

/** Puts a spare item on a vessel of the lineup, and fills the team's artifact slots. */
export const outfit: Behaviour = {
  name: 'outfit',
  weight: 3,
  async run(bot) {
    const { roster, lineup, items, artifacts } = bot.guild;
    const { settings, kinds } = bot.catalogue;
    const slotOf = (itemId: string) => kinds.items.find(({ id }) => id === itemId)?.slot ?? itemId;
    const wearer = bot.dice.pick(lineup)?.vesselId;
    const vessel = roster.find(({ vesselId }) => vesselId === wearer);
    const item = bot.dice.pick(items.filter(({ count, equipped, retired }) => count > equipped && !retired));
    if (vessel && item) {
      const itemIds = [item.id, ...vessel.itemIds.filter((id) => slotOf(id) !== slotOf(item.id))].slice(
        0,
        settings.itemSlots,
      );
      await bot.call('roster.setItems', { vesselId: vessel.vesselId, itemIds });
    }
    const owned = artifacts.filter(({ retired }) => !retired).map(({ id }) => id);
    if (owned.length > 0)
      await bot.call('roster.setArtifacts', { artifactIds: bot.dice.some(owned, settings.artifactSlots) });
  },
};
