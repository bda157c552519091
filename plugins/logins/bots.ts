import type { Bot, BotBehaviour } from '#server';
import type { loginsContract } from './contract.js';

const logins: BotBehaviour<Bot<typeof loginsContract>> = {
  name: 'logins',
  weight: 1,
  async run(bot) {
    for (const { id, claimed } of (await bot.call('logins.list')).calendars) {
      if (!claimed) await bot.trade('logins.claim', bot.call('logins.claim', { id }), ({ rewards }) => [rewards]);
    }
  },
};

export default [logins];
