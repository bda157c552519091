import type { Bot, BotBehaviour } from '#server';
import type { mailContract } from './contract/index.js';

type Behaviour = BotBehaviour<Bot<typeof mailContract>>;

const mail: Behaviour = {
  name: 'mail',
  weight: 2,
  async run(bot) {
    for (const { id, read, claimed, attachments, hasLoot, hasChoice } of (await bot.call('mail.list', { limit: 10 }))
      .mail) {
      if (!read) await bot.call('mail.markRead', { id });
      if (!claimed && (Object.keys(attachments).length > 0 || hasLoot || hasChoice))
        await bot.trade('mail', bot.call('mail.claim', { id }), ({ rewards }) => [rewards]);
    }
  },
};

export default [mail];
