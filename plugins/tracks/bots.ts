import { type Bot, type BotBehaviour, spent } from '#server';
import type { tracksContract } from './contract/index.js';

const tracks: BotBehaviour<Bot<typeof tracksContract>> = {
  name: 'tracks',
  weight: 2,
  async run(bot) {
    for (const { id, locked, paidLane, tiers } of (await bot.call('tracks.list')).tracks) {
      const price = locked || paidLane?.isOpen ? undefined : (paidLane?.price ?? undefined);
      if (bot.affords(price))
        await bot.trade('tracks.lane', bot.call('tracks.buyLane', { id, price }), () => [spent(price)]);
      if (tiers.some(({ free, paid }) => [free?.status, paid?.status].includes('claimable')))
        await bot.trade('tracks.claim', bot.call('tracks.claim', { id }), ({ rewards }) => [rewards]);
    }
  },
};

export default [tracks];
