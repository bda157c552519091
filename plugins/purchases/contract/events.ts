import { goods, z } from '#contract';

export const store = z.enum(['apple', 'google']);

export const price = {
  currency: z.string().nullable().describe('Such as `EUR`. Null if the store gives no price.'),
  priceMicros: z.int().nullable().describe('In millionths of the currency.'),
};

/** In a refund and its reversal, the quantity, the price and the goods are those of the part that it concerns. */
const purchase = {
  purchaseId: z.string(),
  productId: z.string(),
  store,
  sandbox: z.boolean().describe('It is a test, and no money moved.'),
  quantity: z.int(),
  ...price,
  rewards: goods,
  purchasedAt: z.number().describe("The store's time of the purchase."),
  paidAt: z.number().describe('When the guild was paid.'),
};

const remaining = z.int().describe('The quantity that the guild has now. It is 0 after a full refund.');

export const events = {
  paid: z.object(purchase).describe('The guild has been paid for a purchase in a store.'),
  refunded: z
    .object({ ...purchase, remaining })
    .describe('A store has refunded a purchase or a part of it, and that part has been taken back.'),
  refundReversed: z
    .object({ ...purchase, remaining })
    .describe('A store has reversed a refund, and that part has been given back.'),
};
