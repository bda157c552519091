import type { Behaviour } from '../bot.js';

export const choose: Behaviour = {
  name: 'choose',
  weight: 4,
  async run(bot) {
    for (const { id, options } of bot.guild.choices) {
      const option = bot.dice.below(options.length);
      await bot.trade('choice', bot.call('guild.pick', { id, option }), ({ rewards }) => [rewards]);
    }
  },
};
