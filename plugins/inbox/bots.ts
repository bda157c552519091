import type { Bot, BotBehaviour } from '#server';
import type { inboxContract } from './contract.js';

/** Reads what is new, and watches one of the battles that it missed. */
const catchUp: BotBehaviour<Bot<typeof inboxContract>> = {
  name: 'catch up',
  weight: 2,
  async run(bot) {
    const { entries } = await bot.call('inbox.list', { limit: 20 });
    const fresh = entries.filter(({ isRead }) => !isRead);
    if (!fresh[0]) return;
    await bot.call('inbox.markRead', { id: fresh[0].id });
    const id = bot.dice.pick(fresh.flatMap(({ battleId }) => battleId ?? []));
    if (id) await bot.call('battles.replay', { id });
  },
};

export default [catchUp];
