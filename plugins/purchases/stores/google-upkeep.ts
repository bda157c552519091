// Background work for Google Play: completing purchases, checking pending ones, and polling for refunds.
import { z } from '#contract';
import { type Chore, HOUR_MS, isInFuture, MINUTE_MS, type ServerContext } from '#server';
import { type PurchasesContract, purchasesContract } from '../contract/index.js';
import type { PendingPurchase } from '../contract/messages.js';
import { claimFor } from '../redeem.js';
import { googleEnv } from './google-api.js';
import { fetchPurchase, googlePurchaseId, pathOf, type Proof, verifiedOf, watchPending } from './google.js';
import { requireStore } from './store.js';

type Server = ServerContext<PurchasesContract>;

const POLL_MS = 10 * MINUTE_MS;
/** Google refuses to look back for more than 30 days. */
const LOOK_BACK_MS = (30 * 24 - 1) * HOUR_MS;
/** Each poll reads again what Google may have listed late. A transaction takes each notice once. */
const OVERLAP_MS = HOUR_MS;

export interface Completion extends Proof {
  readonly action: 'consume' | 'acknowledge';
}

/** A task may run twice, and Google refuses a second try. So after a refusal, the purchase's state decides. */
export async function complete(server: Server, { action, ...proof }: Completion): Promise<void> {
  try {
    await requireStore(server, googleEnv).request('POST', `${pathOf(proof)}:${action}`);
  } catch (error) {
    const purchase = await fetchPurchase(server, proof);
    const isDone = purchase?.[action === 'consume' ? 'consumptionState' : 'acknowledgementState'] === 1;
    if (!isDone && purchase?.purchaseState !== 'cancelled') throw error;
  }
}

export async function checkPending(server: Server, { guildId, ...proof }: PendingPurchase): Promise<void> {
  // Google refunds what a deleted guild has bought, as long as nobody acknowledges it.
  if ((await server.guildNames([guildId])).size === 0) return;
  const purchase = await fetchPurchase(server, proof);
  if (purchase?.purchaseState === 'pending') await watchPending(server, guildId, proof);
  if (purchase?.purchaseState === 'purchased')
    await claimFor(server, guildId, await verifiedOf(server, proof, purchase));
}

const voidedPage = z.object({
  voidedPurchases: z
    .array(
      z.object({ purchaseToken: z.string(), voidedTimeMillis: z.coerce.number(), voidedQuantity: z.int().optional() }),
    )
    .default([]),
  tokenPagination: z.object({ nextPageToken: z.string().optional() }).optional(),
});

/** Every meta process looks each minute, and asks Google only if none has done so lately. */
export const followVoided: Chore<PurchasesContract> = {
  everyMs: MINUTE_MS,
  async run(server) {
    const google = server.env(googleEnv);
    if (!google) return;
    const { database, now } = server;
    const [last] = await database.query<{ at: Date }[]>`
      SELECT polled_at AS at FROM purchase_polls WHERE store = 'google'`;
    const polledAt = !last || isInFuture(+last.at, now) ? 0 : +last.at;
    if (now - polledAt < POLL_MS) return;
    const startTime = `${Math.max(polledAt - OVERLAP_MS, now - LOOK_BACK_MS)}`;
    let token: string | undefined;
    do {
      if (server.signal.aborted) return;
      const query = { startTime, includeQuantityBasedPartialRefund: 'true', ...(token && { token }) };
      const page = voidedPage.parse(await google.request('GET', 'purchases/voidedpurchases', query));
      const notices = page.voidedPurchases.map(({ purchaseToken, voidedTimeMillis: at, voidedQuantity: quantity }) => ({
        id: googlePurchaseId(purchaseToken),
        input: { id: `voided ${at} ${quantity ?? 'all'}`, at, ...(quantity ? { quantity } : { share: 1 }) },
      }));
      if (notices.length > 0) await server.post(purchasesContract.messages.report, notices);
      token = page.tokenPagination?.nextPageToken;
    } while (token);
    await database.$executeRaw`
      INSERT INTO purchase_polls VALUES ('google', ${new Date(now)})
      ON CONFLICT (store) DO UPDATE SET polled_at = excluded.polled_at`;
  },
};
