import { goods, pityView, timestamp, z } from '#contract';

export const bannerView = z
  .object({
    id: z.string(),
    lootTableId: z.string().describe('For `odds.get`.'),
    rewards: goods.describe('What each draw gives on top.'),
    price: goods,
    tenPrice: goods,
    endsAt: timestamp.nullable().describe('When its calendar closes it.'),
    isLocked: z.boolean().describe('The guild does not meet its condition.'),
    left: z.int().nullable().describe('How many draws can still be paid for in this period; null for any number.'),
    resetsAt: timestamp.nullable().describe('When that limit is renewed.'),
    freeLeft: z.int(),
    freeResetsAt: timestamp.nullable(),
    pity: z.array(pityView),
  })
  .meta({ id: 'Banner' });

export const drawView = z
  .object({
    rewards: goods.describe('What the guild got.'),
    duplicates: goods.describe(
      'The vessels and guildmasters that it drew again, and that became some of the `rewards`.',
    ),
    tags: z.array(z.string()).describe('Of the entries that came, outermost first.'),
  })
  .meta({ id: 'Draw' });

export const historyEntry = z.object({
  number: z.int(),
  bannerId: z.string(),
  isFree: z.boolean(),
  price: goods,
  draws: z.array(drawView),
  at: timestamp,
});

export type BannerView = z.output<typeof bannerView>;
export type HistoryEntry = z.output<typeof historyEntry>;
