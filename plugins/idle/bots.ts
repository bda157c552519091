import type { Bot, BotBehaviour } from '#server';
import type { idleContract } from './contract.js';

const collect: BotBehaviour<Bot<typeof idleContract>> = {
  name: 'collect',
  weight: 1,
  run: (bot) => bot.trade('idle.income', bot.call('idle.collect'), ({ rewards }) => [rewards]),
};

export default [collect];
