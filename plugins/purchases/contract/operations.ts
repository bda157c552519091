import { goods, guildView, nothing, operation, pageSize, rewardView, text, timestamp, z } from '#contract';
import { googleId } from './products.js';
import { purchaseView } from './views.js';

const productView = z.object({
  id: z.string(),
  appleId: z.string().nullable(),
  googleId: z.string().nullable(),
  consumable: z.boolean(),
  ...rewardView.shape,
  owned: z.int().describe('How many the guild has bought, less refunds.'),
  left: z.int().nullable().describe('How many more the client should offer; null for any number.'),
  endsAt: timestamp.nullable().describe('When its period ends.'),
});

export const redeemed = z.object({
  rewards: goods.describe('What it paid. Only the first answer has them.'),
  repeated: z.boolean().describe('An earlier answer has had the rewards.'),
  purchase: purchaseView,
  guild: guildView,
});

const REFUSALS = ['not_configured', 'invalid_purchase', 'purchase_taken', 'unknown_product', 'not_a_tester'] as const;

export const playerOperations = {
  products: operation({
    name: 'purchases.products',
    summary: 'List the products to offer this guild now',
    method: 'GET',
    path: '/v1/products',
    bootstrap: true,
    input: nothing,
    output: z.object({ products: z.array(productView) }),
  }),
  list: operation({
    name: 'purchases.list',
    summary: "List the guild's purchases, newest first",
    method: 'GET',
    path: '/v1/purchases',
    input: z.strictObject({
      before: z.int32().positive().optional().describe('The `next` of the previous page.'),
      limit: pageSize,
    }),
    output: z.object({ purchases: z.array(purchaseView), next: z.int().nullable() }),
  }),
  apple: {
    summary: 'Redeem a purchase from the App Store',
    description: 'Finish the transaction in StoreKit once this has answered 200 or `purchase_taken`.',
    method: 'POST',
    path: '/v1/purchases/apple',
    cost: 20,
    input: z.strictObject({ signedTransaction: text(1, 20_000).describe("StoreKit 2's `jwsRepresentation`.") }),
    output: redeemed,
    problems: REFUSALS,
  },
  google: {
    summary: 'Redeem a purchase from Google Play',
    description: 'The server consumes or acknowledges it, so the client does neither.',
    method: 'POST',
    path: '/v1/purchases/google',
    // Each call uses up some of the game's daily quota at Google.
    cost: 100,
    input: z.strictObject({
      googleId: googleId.describe("The product's id in Google Play."),
      purchaseToken: z.string().regex(/^[\w-][\w.-]{0,1999}$/, 'must be a purchase token of Google Play'),
    }),
    output: redeemed,
    problems: [...REFUSALS, 'purchase_pending'],
  },
} as const;
