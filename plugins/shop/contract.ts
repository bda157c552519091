import {
  amounts,
  contentId,
  defineContract,
  goods,
  guildView,
  nothing,
  operation,
  rewardView,
  text,
  timestamp,
  z,
} from '#contract';

const offer = z.object({
  id: z.string(),
  price: goods,
  ...rewardView.shape,
  left: z.int().nullable().describe('How often it can still be bought before its limit renews; null for any number.'),
  endsAt: timestamp.nullable().describe('When its own calendar takes it off sale.'),
});

const shop = z.object({
  id: z.string(),
  rotatesAt: timestamp.nullable().describe('Null only for a shop whose calendar never renews it.'),
  closesAt: timestamp.nullable().describe('When its calendar closes it.'),
  offers: z.array(offer),
});

const listShops = operation({
  name: 'shop.list',
  summary: 'List what each shop offers this guild now',
  method: 'GET',
  path: '/v1/shop',
  bootstrap: true,
  input: nothing,
  output: z.object({ shops: z.array(shop) }),
});

const buy = operation({
  name: 'shop.buy',
  summary: 'Buy an offer',
  method: 'POST',
  path: '/v1/shop/purchases',
  // Each one may have a draw and ledger rows of its own.
  extraCost: ({ quantity = 1 }) => Math.floor(quantity / 8),
  input: z.strictObject({
    shopId: contentId,
    offerId: contentId,
    quantity: z.int().min(1).max(100).optional().meta({ default: 1, description: 'All are bought, or none.' }),
    price: goods.optional().describe('The price of one that the player saw. If it has changed, nothing is bought.'),
  }),
  output: z.object({ rewards: goods, choiceId: z.uuid().nullable(), guild: guildView }),
  problems: ['not_found', 'not_offered', 'locked', 'sold_out', 'no_room', 'insufficient_holdings'],
});

const sell = operation({
  name: 'shop.sell',
  summary: 'Sell spare copies of a relic, item or artifact',
  method: 'POST',
  path: '/v1/shop/sales',
  input: z.strictObject({
    asset: text(1, 160).describe('`relic:ID`, `item:ID` or `artifact:ID`.'),
    count: z.int().min(1).max(1000).default(1),
  }),
  output: z.object({ rewards: amounts, guild: guildView }),
  problems: ['not_offered', 'in_use', 'insufficient_holdings'],
});

export const shopContract = defineContract({
  name: 'shop',
  operations: { listShops, buy, sell },
  events: {
    purchased: z
      .object({ shopId: z.string(), offerId: z.string(), quantity: z.int(), price: goods, rewards: goods })
      .describe('The guild has bought an offer. The price is that of the whole quantity.'),
    sold: z.object({ asset: z.string(), count: z.int(), price: amounts }).describe('The guild has sold spare copies.'),
  },
});
