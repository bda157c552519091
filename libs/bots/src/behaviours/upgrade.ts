import { spent } from '#server';
import type { Behaviour } from '../bot.js';

export const upgrade: Behaviour = {
  name: 'upgrade',
  weight: 3,
  async run(bot) {
    for (const { relicId, level, count, equipped, retired } of bot.guild.relics) {
      const step = bot.catalogue.settings.relicUpgrades[level - 1];
      if (!step || retired || count - Math.max(1, equipped) < step.copies || !bot.affords(step.cost)) continue;
      await bot.trade('relic.upgraded', bot.call('relics.upgrade', { relicId }), () => [
        spent(step.cost),
        spent({ [`relic:${relicId}`]: step.copies }),
      ]);
    }
  },
};
