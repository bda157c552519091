import {
  contentId,
  counter,
  defineContract,
  goods,
  guildView,
  ledgerQuery,
  listing,
  listOf,
  nothing,
  pityView,
  uuid,
  z,
} from '#contract';
import { banners, MULTI_DRAW } from './banner.js';
import { bannerView, drawView, historyEntry } from './views.js';

export const gachaContract = defineContract({
  name: 'gacha',
  operations: {
    list: {
      summary: "List the open banners, with the guild's limits and pity",
      method: 'GET',
      path: '/v1/gacha/banners',
      bootstrap: true,
      input: nothing,
      output: z.object({ banners: z.array(bannerView) }),
    },
    draw: {
      summary: 'Draw from a banner, once or ten times',
      method: 'POST',
      path: '/v1/gacha/banners/:bannerId/draws',
      cost: 2,
      input: z.strictObject({
        bannerId: contentId,
        count: z.literal([1, MULTI_DRAW]).default(1),
        free: z.boolean().default(false).describe('Uses free draws. Without enough of them, nothing is drawn.'),
        price: goods.optional().describe('The whole price that the player saw. If it has changed, nothing is drawn.'),
      }),
      output: z.object({
        price: goods,
        rewards: goods.describe('What the draws gave together.'),
        draws: z.array(drawView),
        banner: bannerView,
        guild: guildView,
      }),
      problems: ['not_found', 'not_offered', 'locked', 'sold_out', 'insufficient_holdings', 'in_use'],
    },
    history: {
      summary: "List the guild's draws, newest first",
      method: 'GET',
      path: '/v1/gacha/history',
      cost: 4,
      input: z.strictObject(ledgerQuery),
      output: z.object({ entries: z.array(historyEntry), next: z.int().nullable() }),
    },
    getPity: {
      summary: "Show how near a guild is to each banner's pity",
      description: 'Closed banners and secret tables are included.',
      method: 'GET',
      path: '/v1/admin/players/:guildId/gacha/pity',
      role: 'viewer',
      input: z.strictObject({ guildId: uuid }),
      output: z.object({ items: z.array(z.object({ bannerId: z.string(), ...pityView.shape })) }),
      problems: ['not_found'],
    },
    listDraws: {
      summary: "List a guild's draws, newest first",
      method: 'GET',
      path: '/v1/admin/players/:guildId/gacha/history',
      role: 'viewer',
      input: z.strictObject({ guildId: uuid, ...listing(counter) }),
      output: listOf(historyEntry),
      problems: ['not_found'],
    },
  },
  content: { banners },
  events: {
    paid: z
      .object({ bannerId: z.string(), count: z.int(), price: goods })
      .describe('The guild has paid for one draw, or for ten.'),
    drawn: z
      .object({
        bannerId: z.string(),
        isFree: z.boolean(),
        ...drawView.shape,
        tag: z.string().nullable().describe('The first of the tags, for formulas.'),
      })
      .describe('One draw from a banner. Ten at once are ten events.'),
  },
});
