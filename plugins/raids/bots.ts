import type { Bot, BotBehaviour } from '#server';
import type { RaidsContract } from './contract/index.js';

const raid: BotBehaviour<Bot<RaidsContract>> = {
  name: 'raids',
  weight: 3,
  async run(bot) {
    const chosen = bot.dice.pick((await bot.call('raids.list')).raids);
    if (!chosen?.boss) return;
    const { id: raidId, boss, price, canClaim, isLocked, attemptsLeft } = chosen;
    if (canClaim) await bot.trade('raids.reward', bot.call('raids.claim', { raidId }), ({ rewards }) => [rewards]);
    else if (boss.health > 0 && !isLocked && attemptsLeft !== 0 && bot.affords(price))
      await bot.fight(bot.call('raids.attack', { raidId }));
    await bot.call('raids.get', { raidId });
  },
};

export default [raid];
