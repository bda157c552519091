import type { Behaviour } from '../bot.js';

/** Fights an encounter outside the campaigns, and now and then watches it again. */
export const train: Behaviour = {
  name: 'train',
  weight: 14,
  async run(bot) {
    const encounter = bot.dice.pick(bot.sideEncounters());
    if (!encounter) return;
    const { id, status } = await bot.fight(bot.call('battles.start', { encounterId: encounter.id }));
    if (status === 'done' && bot.dice.chance(0.05)) await bot.call('battles.replay', { id });
  },
};
