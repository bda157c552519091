import type { Bot, BotBehaviour } from '#server';
import type { chatContract } from '../chat/contract/index.js';
import type { moderationContract } from './contract/index.js';

/** Reports another guild's latest message, so that a demo's operators have cases to work on. */
const report: BotBehaviour<Bot<typeof moderationContract | typeof chatContract>> = {
  name: 'report',
  weight: 0.5,
  async run(bot) {
    const channel = bot.dice.pick((await bot.call('channels.list')).channels);
    if (!channel) return;
    const { messages } = await bot.call('channels.messages', { channelId: channel.id, limit: 20 });
    const message = messages.find(({ guildId }) => guildId !== bot.guild.id);
    if (!message) return;
    const comment = 'A bot chose this message at random.';
    await bot.call('reports.message', { channelId: channel.id, number: message.number, category: 'spam', comment });
  },
};

export default [report];
