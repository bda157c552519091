import { type ContentKindDefinition, type EntryCheckContext, fields, z } from '#contract';

export const MULTI_DRAW = 10;

const count = z.int().min(1).max(1e6);

const banner = z.strictObject({
  ...fields.identity,
  lootTableId: fields.ref('lootTables').describe('The table that each draw rolls, with its pity.'),
  rewards: fields.goods.default({}).describe('What each draw gives on top, such as a token for a shop.'),
  price: fields.price.describe('The price of one draw.'),
  tenPrice: fields.price.optional().describe('The price of ten draws at once; by default ten times `price`.'),
  calendar: fields.calendar.optional().describe('When it is open; by default always.'),
  requires: fields.condition.optional().describe('Who may draw.'),
  limit: count.optional().describe('How many draws a guild may pay for in a period.'),
  resets: fields.calendar.optional().describe('The periods of `limit`; by default those of `calendar`.'),
  free: z
    .strictObject({
      draws: count.default(1).describe('How many in a period. They count toward pity, and not toward `limit`.'),
      resets: fields.calendar.optional().describe("Their periods; by default those of the banner's `calendar`."),
    })
    .optional()
    .describe('Draws that cost nothing.'),
});

export type Banner = z.output<typeof banner>;

function check({ limit, resets, tenPrice }: Banner, { warning }: EntryCheckContext): void {
  if (resets && limit === undefined)
    warning(['resets'], 'There is no "limit" to reset. Free draws have their own "resets".');
  if (tenPrice && limit !== undefined && limit < MULTI_DRAW) {
    warning(['tenPrice'], `With a "limit" of ${limit}, nobody can draw ten at once.`);
  }
}

function trades({ lootTableId, rewards, price, tenPrice, limit, free }: Banner) {
  const paid = { reward: { lootTableId, rewards }, isLimited: limit !== undefined };
  const tenth = Object.fromEntries(
    Object.entries(tenPrice ?? {}).map(([asset, amount]) => [asset, amount / MULTI_DRAW]),
  );
  return [
    { ...paid, path: ['price'], price },
    ...(tenPrice ? [{ ...paid, path: ['tenPrice'], price: tenth }] : []),
    ...(free ? [{ ...paid, path: ['free'], isLimited: true }] : []),
  ];
}

export const banners = {
  schema: banner,
  description: 'Sells draws from a loot table. See [the guide](rewards.md#gacha).',
  public: [],
  check,
  trades,
} satisfies ContentKindDefinition;
