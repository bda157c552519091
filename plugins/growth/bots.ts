import { type Bot, type BotBehaviour, spent } from '#server';
import type { growthContract } from './contract.js';

const grow: BotBehaviour<Bot<typeof growthContract>> = {
  name: 'grow',
  weight: 2,
  async run(bot) {
    const { vessels } = await bot.call('growth.list');
    const open = vessels.flatMap(({ vesselId, ranks }) =>
      ranks.flatMap(({ pathId, rank, nextCost, locked }) =>
        nextCost && !locked && bot.affords(nextCost) ? { vesselId, pathId, to: rank + 1 } : [],
      ),
    );
    const choice = bot.dice.pick(open);
    if (choice) await bot.trade('growth.rank', bot.call('growth.raise', choice), ({ price }) => [spent(price)]);
  },
};

export default [grow];
