import type { Behaviour } from '../bot.js';

/** Writes over the version that it last saw, so a write that is applied twice, or lost, fails the next one. */
export const save: Behaviour = {
  name: 'save',
  weight: 8,
  async run(bot) {
    const key = `slot-${bot.dice.below(3)}`;
    const known = bot.journal?.saves.get(key);
    const value = { scene: bot.dice.below(1e9), seen: Array.from({ length: 64 }, () => bot.dice.below(1e6)) };
    const { version } = await bot.call('saves.put', { key, value, ifMatch: known && `"${known.version}"` });
    bot.journal?.saves.set(key, { version, value });
    if (bot.dice.chance(0.5)) await bot.call('saves.get', { key });
  },
};
