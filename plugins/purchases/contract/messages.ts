import { z } from '#contract';
import { price, store } from './events.js';
import { redeemed } from './operations.js';

/** What a store has confirmed of a purchase. */
export const receipt = z.object({
  /** A hash of the store's own id. It is also the id of the transaction's actor. */
  id: z.string(),
  store,
  orderId: z.string().nullable(),
  storeProductId: z.string(),
  quantity: z.int(),
  sandbox: z.boolean(),
  ...price,
  purchasedAt: z.number(),
  /** Google's purchase token, with which the purchase is consumed once it is paid. */
  token: z.string().nullable(),
});
export type Receipt = z.output<typeof receipt>;

/** What a store reports about a refund. It gives the share that stands refunded at its time, or a further quantity. */
export const notice = z.object({
  id: z.string(),
  at: z.number(),
  share: z.number().optional(),
  quantity: z.int().optional(),
});
export type Notice = z.output<typeof notice>;

const pending = z.object({ guildId: z.string(), googleId: z.string(), purchaseToken: z.string() });
export type PendingPurchase = z.output<typeof pending>;

export const messages = {
  claim: {
    to: 'store-transaction',
    input: z.object({ guildId: z.string(), receipt, notice: notice.optional() }),
    output: z.object({ guildId: z.string() }),
  },
  report: { to: 'store-transaction', input: notice },
  awaitPayment: { to: 'store-transaction', input: pending },
  update: { to: 'guild', input: z.object({ id: z.string(), receipt: receipt.optional() }) },
  collect: { to: 'guild', input: receipt, output: redeemed },
} as const;
