import type { Bot, BotBehaviour } from '#server';
import type { arenaContract } from './contract.js';

type Behaviour = BotBehaviour<Bot<typeof arenaContract>>;

const arena: Behaviour = {
  name: 'arena',
  weight: 5,
  async run(bot) {
    const { defence } = await bot.call('arena.get');
    if (!defence || bot.dice.chance(0.3)) await bot.call('arena.setDefence');
    const opponent = bot.dice.pick((await bot.call('arena.opponents')).opponents);
    if (opponent && bot.affords(bot.catalogue.settings.arena.cost))
      await bot.fight(bot.call('arena.attack', { opponentId: opponent.guildId }));
    await bot.call('arena.leaderboard', { view: bot.dice.pick(['top', 'around-me'] as const), limit: 20 });
  },
};

export default [arena];
