// Each store transaction has an actor, which decides which guild owns the purchase and how much of it is refunded.
import { z } from '#contract';
import { type Actor, defineActor, type Frozen, HOUR_MS } from '#server';
import { type PurchasesContract, purchasesContract } from './contract/index.js';
import { type Notice, notice, type PendingPurchase } from './contract/messages.js';

const PENDING_PAUSE_MS = HOUR_MS;

const state = z.object({
  /** It never changes once it is set, not even when that guild is deleted. */
  guildId: z.string().nullable().default(null),
  quantity: z.int().default(1),
  notices: z.array(notice).default([]),
});
type State = z.output<typeof state>;

/** Notices come in any order, so their own times count. Of two with the same time, the later arrival does. */
export function refundedShare({ notices, quantity }: Frozen<State>): number {
  const latest = notices.toSorted((a, b) => a.at - b.at).findLast(({ share }) => share !== undefined);
  const voided = notices.reduce((sum, each) => sum + (each.quantity ?? 0), 0);
  return Math.min(1, (latest?.share ?? 0) + voided / quantity);
}

const { update } = purchasesContract.messages;

function report(transaction: Actor<PurchasesContract, State>, given: Notice): void {
  const { guildId, notices } = transaction.state;
  if (notices.some(({ id }) => id === given.id)) return;
  transaction.set({ notices: [...notices, given] });
  if (guildId) transaction.send(update, guildId, { id: transaction.id });
}

export const storeTransaction = defineActor(purchasesContract, {
  kind: 'store-transaction',
  state,
  messages: {
    claim(transaction, { guildId, receipt, notice }) {
      if (notice) report(transaction, notice);
      if (transaction.state.guildId) return { guildId: transaction.state.guildId };
      transaction.set({ guildId, quantity: receipt.quantity });
      // The guild is paid even if the request that has claimed the purchase goes no further.
      transaction.send(update, guildId, { id: receipt.id, receipt });
      return { guildId };
    },
    report,
    awaitPayment(transaction, pending) {
      transaction.schedule('checkPending', pending, transaction.now + PENDING_PAUSE_MS, { key: 'pending' });
    },
  },
  timers: { checkPending: (transaction, pending: PendingPurchase) => transaction.enqueue('checkPending', pending) },
});
