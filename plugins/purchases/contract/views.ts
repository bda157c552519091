import { goods, timestamp, z } from '#contract';
import { price, store } from './events.js';

export const status = z
  .enum(['paid', 'refunded', 'held'])
  .describe('`held`: the live release has no such product, so nothing has been paid yet. `refunded`: in full.');

export const purchaseView = z
  .object({
    id: z.string(),
    status,
    store,
    orderId: z.string().nullable().describe("Apple's transaction id, or Google's order id."),
    storeProductId: z.string(),
    productId: z.string().nullable().describe('Null until it is paid.'),
    quantity: z.int(),
    sandbox: z.boolean(),
    ...price,
    rewards: goods.describe('What it paid, before any refund.'),
    refundedShare: z.number().describe('From 0 to 1.'),
    purchasedAt: timestamp,
    paidAt: timestamp.nullable(),
  })
  .meta({ id: 'Purchase' });
