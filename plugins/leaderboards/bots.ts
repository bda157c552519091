import type { Bot, BotBehaviour } from '#server';
import type { LeaderboardsContract } from './contract/index.js';

const readBoard: BotBehaviour<Bot<LeaderboardsContract>> = {
  name: 'leaderboards',
  weight: 2,
  async run(bot) {
    const boardId = bot.dice.pick((await bot.call('leaderboards.list')).leaderboards)?.id;
    if (boardId === undefined) return;
    const past = bot.dice.chance(0.3) ? (await bot.call('leaderboards.periods', { boardId, limit: 3 })).periods : [];
    const period = bot.dice.pick(past)?.startsAt ?? undefined;
    await bot.call('leaderboards.get', {
      boardId,
      period,
      view: bot.dice.pick(['top', 'around-me'] as const),
      limit: 20,
    });
  },
};

export default [readBoard];
