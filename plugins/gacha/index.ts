// A banner sells draws. The kernel rolls them and keeps the pity, so a table behaves the same wherever it is used.
import { definePlugin, periodAt } from '#server';
import { state, viewOfBanner } from './banners.js';
import { gachaContract } from './contract/index.js';
import { draw } from './draw.js';
import { historyPage, stored } from './history.js';

export const gacha = definePlugin(gachaContract, {
  state,
  ...stored,
  operations: {
    list: (guild) => ({
      banners: guild.content
        .list('banners')
        .filter(({ calendar }) => periodAt(calendar, guild.now))
        .map((banner) => viewOfBanner(guild, banner)),
    }),

    draw,

    async history(guild, { before, limit }) {
      const [entries, next] = await historyPage(guild, before, limit);
      return { entries, next };
    },

    getPity: (guild) => ({
      items: guild.content
        .list('banners')
        .flatMap(({ id: bannerId, lootTableId }) =>
          guild.pityOf(lootTableId, { withSecret: true }).map((pity) => ({ bannerId, ...pity })),
        ),
    }),

    async listDraws(guild, { cursor, limit }) {
      const [items, next] = await historyPage(guild, cursor === undefined ? undefined : Number(cursor), limit);
      return { items, next: next === null ? null : String(next) };
    },
  },
  bots: () => import('./bots.js'),
});
