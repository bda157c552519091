import type { Bot, BotBehaviour } from '#server';
import type { questsContract } from './contract/index.js';

const quests: BotBehaviour<Bot<typeof questsContract>> = {
  name: 'quests',
  weight: 3,
  async run(bot) {
    const finished = (await bot.call('quests.list')).quests.filter(
      (quest) => !quest.claimed && quest.progress >= quest.goal,
    );
    const id = bot.dice.pick(finished)?.id;
    if (!id) return;
    const claim = bot.dice.chance(0.5) ? bot.call('quests.claimAll') : bot.call('quests.claim', { id });
    await bot.trade('quests.claim', claim, ({ rewards }) => [rewards]);
  },
};

export default [quests];
