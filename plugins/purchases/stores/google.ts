// Asks Google Play about a purchase, and redeems it.
import { z } from '#contract';
import { type GuildFlow, Problem, type ServerContext } from '#server';
import { type PurchasesContract, purchasesContract } from '../contract/index.js';
import { buyerOf, redeem } from '../redeem.js';
import type { State } from '../state.js';
import { GoogleError, googleEnv } from './google-api.js';
import { invalidPurchase, purchaseIdOf, requireStore, storePrice, type Verified } from './store.js';

type Server = ServerContext<PurchasesContract>;

export interface Proof {
  readonly googleId: string;
  readonly purchaseToken: string;
}

const { awaitPayment, report } = purchasesContract.messages;

const STATES = ['purchased', 'cancelled', 'pending'] as const;
const TEST_PURCHASE = 0;
/** The answers for a token that is made up, is another product's, or is too old. */
const UNKNOWN_TOKEN = [400, 404, 410];

const productPurchase = z.object({
  purchaseState: z.literal([0, 1, 2]).transform((number) => STATES[number]),
  purchaseTimeMillis: z.coerce.number().optional(),
  purchaseType: z.int().optional(),
  consumptionState: z.int().default(0),
  acknowledgementState: z.int().default(0),
  orderId: z.string().optional(),
  productId: z.string().optional(),
  purchaseToken: z.string().optional(),
  quantity: z.int().positive().default(1),
  obfuscatedExternalAccountId: z.string().toLowerCase().optional(),
});
type ProductPurchase = z.output<typeof productPurchase>;

const order = z.object({
  total: z.object({ currencyCode: z.string(), units: z.coerce.number().default(0), nanos: z.int().default(0) }),
});

export const googlePurchaseId = (purchaseToken: string) => purchaseIdOf('google', purchaseToken);

export const pathOf = ({ googleId, purchaseToken }: Proof) => `purchases/products/${googleId}/tokens/${purchaseToken}`;

/** Gives nothing if Google knows no such purchase. One that it has cancelled is reported as refunded. */
export async function fetchPurchase(server: Server, proof: Proof): Promise<ProductPurchase | undefined> {
  const google = requireStore(server, googleEnv);
  let purchase: ProductPurchase;
  try {
    purchase = productPurchase.parse(await google.request('GET', pathOf(proof)));
  } catch (error) {
    if (error instanceof GoogleError && UNKNOWN_TOKEN.includes(error.status)) return undefined;
    server.log.error({ err: error }, 'a purchase could not be checked with Google Play');
    throw new Problem('unavailable', 'The purchase could not be checked with Google Play.');
  }
  const { productId = proof.googleId, purchaseToken = proof.purchaseToken, purchaseState } = purchase;
  if (productId !== proof.googleId || purchaseToken !== proof.purchaseToken) return undefined;
  // What Google refunds because nobody acknowledged it is not among its voided purchases.
  if (purchaseState === 'cancelled') {
    const notice = { id: 'cancelled', at: server.now, share: 1 };
    await server.call(report, googlePurchaseId(purchaseToken), notice, { repeatable: true });
  }
  return purchase;
}

/** The price is needed only for analytics, so the player is paid even if Google gives none. */
async function priceOf(server: Server, orderId: string | undefined) {
  try {
    const reply = orderId && (await requireStore(server, googleEnv).request('GET', `orders/${orderId}`));
    if (reply) {
      const { currencyCode, units, nanos } = order.parse(reply).total;
      return storePrice(currencyCode, units * 1e6 + Math.round(nanos / 1000));
    }
  } catch (error) {
    server.log.warn({ err: error }, 'Google Play gave no price for an order');
  }
  return { currency: null, priceMicros: null };
}

export async function verifiedOf(server: Server, proof: Proof, purchase: ProductPurchase): Promise<Verified> {
  const sandbox = purchase.purchaseType === TEST_PURCHASE;
  const receipt = {
    id: googlePurchaseId(proof.purchaseToken),
    store: 'google' as const,
    orderId: purchase.orderId ?? null,
    storeProductId: proof.googleId,
    quantity: purchase.quantity,
    sandbox,
    ...(await priceOf(server, purchase.purchaseState === 'purchased' ? purchase.orderId : undefined)),
    purchasedAt: purchase.purchaseTimeMillis ?? server.now,
    token: proof.purchaseToken,
  };
  const isForTesters = sandbox && requireStore(server, googleEnv).settings.environment === 'Production';
  return { receipt, accountId: purchase.obfuscatedExternalAccountId, isForTesters };
}

/** The money may come while the player is away, and Google would refund it three days later. */
export async function watchPending(server: Server, guildId: string, proof: Proof): Promise<void> {
  await server.call(awaitPayment, googlePurchaseId(proof.purchaseToken), { ...proof, guildId }, { repeatable: true });
}

export async function redeemGoogle(guild: GuildFlow<PurchasesContract, State>, proof: Proof) {
  const purchase = await fetchPurchase(guild, proof);
  if (!purchase) throw invalidPurchase(`Google Play knows no purchase of "${proof.googleId}" with this token.`);
  if (purchase.purchaseState === 'cancelled') throw invalidPurchase('Google Play has cancelled this purchase.');
  const verified = await verifiedOf(guild, proof, purchase);
  if (purchase.purchaseState === 'purchased') return redeem(guild, verified);
  await watchPending(guild, await buyerOf(guild, verified), proof);
  throw purchasesContract.problem('purchase_pending', 'The guild will be paid once Google Play has the money.');
}
