// Checks what the App Store has signed, with Apple's own library.
import { X509Certificate } from 'node:crypto';
import type { Environment, SignedDataVerifier } from '@apple/app-store-server-library';
import { z } from '#contract';
import { defineEnv, jsonSetting, Problem } from '#server';
import type { Notice } from '../contract/messages.js';
import { environment, fileSetting, invalidPurchase, purchaseIdOf, storePrice, type Verified } from './store.js';

const schema = z
  .strictObject({
    bundleId: z.string().min(1),
    environment,
    appAppleId: z.int().positive().optional(),
    rootCertificates: z.array(fileSetting('a certificate', (bytes) => new X509Certificate(bytes))).min(1),
    onlineChecks: z.boolean().optional(),
  })
  .refine(({ environment, appAppleId }) => environment !== 'Production' || appAppleId, {
    path: ['appAppleId'],
    error: 'must be set in Production',
  });

const transaction = z.object({
  transactionId: z.string(),
  originalTransactionId: z.string().optional(),
  productId: z.string(),
  type: z.string().optional(),
  quantity: z.int().positive().default(1),
  environment: z.string(),
  purchaseDate: z.number().optional(),
  signedDate: z.number().optional(),
  appAccountToken: z.string().toLowerCase().optional(),
  inAppOwnershipType: z.string().optional(),
  currency: z.string().optional(),
  /** In thousandths, for the whole quantity. */
  price: z.number().optional(),
  revocationDate: z.number().optional(),
  /** In thousandths of a percent. */
  revocationPercentage: z.number().default(100_000),
});
type Transaction = z.output<typeof transaction>;

const revokedShare = ({ revocationPercentage }: Transaction) => revocationPercentage / 100_000;

/** A restored non-consumable has a new id, and is still the same purchase. */
const lastingId = ({ type, transactionId, originalTransactionId = transactionId }: Transaction) =>
  type === 'Non-Consumable' ? originalTransactionId : transactionId;

function noticeIn(signed: Transaction, now: number): Notice | undefined {
  const { transactionId, revocationDate, purchaseDate = now, signedDate = now } = signed;
  const share = revokedShare(signed);
  if (revocationDate !== undefined) return { id: `revoked ${revocationDate} ${share}`, at: signedDate, share };
  // A non-consumable that is bought again after its refund is the guild's once more.
  return lastingId(signed) === transactionId ? undefined : { id: `bought ${purchaseDate}`, at: purchaseDate, share: 0 };
}

const isApples = ({ subject }: X509Certificate) => subject.split('\n').includes('O=Apple Inc.');

class AppStore {
  private library: Promise<typeof import('@apple/app-store-server-library')> | undefined;
  private verifiers: SignedDataVerifier[] | undefined;

  constructor(private readonly settings: z.output<typeof schema>) {}

  async verify(signedTransaction: string, now: number): Promise<Verified> {
    return this.verifiedOf(await this.transactionIn(signedTransaction), now);
  }

  /** Gives nothing for a notification that is about no transaction, such as a test. */
  async readNotification(signedPayload: string, now: number) {
    const payload = await this.check((verifier) => verifier.verifyAndDecodeNotification(signedPayload));
    const { notificationType: type, notificationUUID, signedDate = now, data } = payload;
    if (!data?.signedTransactionInfo) return undefined;
    const signed = await this.transactionIn(data.signedTransactionInfo);
    const share = { REFUND: revokedShare(signed), REVOKE: revokedShare(signed), REFUND_REVERSED: 0 }[type ?? ''];
    const notice =
      share === undefined ? undefined : { id: `${type} ${notificationUUID ?? signedDate}`, at: signedDate, share };
    return { isPurchase: type === 'ONE_TIME_CHARGE', verified: this.verifiedOf(signed, now), notice };
  }

  private async transactionIn(signed: string): Promise<Transaction> {
    const { data } = transaction.safeParse(await this.check((verifier) => verifier.verifyAndDecodeTransaction(signed)));
    if (!data) throw invalidPurchase('Apple has signed this, but it is no transaction.');
    return data;
  }

  private verifiedOf(signed: Transaction, now: number): Verified {
    const sandbox = signed.environment !== 'Production';
    // A relative who shares a purchase has paid nothing for it.
    const price = signed.inAppOwnershipType === 'FAMILY_SHARED' ? undefined : signed.price;
    const receipt = {
      id: purchaseIdOf('apple', signed.environment, lastingId(signed)),
      store: 'apple' as const,
      orderId: lastingId(signed),
      storeProductId: signed.productId,
      quantity: signed.quantity,
      sandbox,
      ...storePrice(signed.currency, price && price * 1000),
      purchasedAt: signed.purchaseDate ?? now,
      token: null,
    };
    const isForTesters = sandbox && this.settings.environment === 'Production';
    return { receipt, notice: noticeIn(signed, now), accountId: signed.appAccountToken, isForTesters };
  }

  /** App Review buys in the sandbox with the production app, so a production server knows both environments. */
  private async check<Payload>(decode: (verifier: SignedDataVerifier) => Promise<Payload>): Promise<Payload> {
    // The library takes long to load, so a start does not wait for it.
    const library = await (this.library ??= import('@apple/app-store-server-library'));
    const { rootCertificates, bundleId, appAppleId, environment } = this.settings;
    // Only Apple's own certificates have a service that says whether they are revoked.
    const { onlineChecks = environment === 'Production' && rootCertificates.some(isApples) } = this.settings;
    const roots = rootCertificates.map(({ raw }) => raw);
    this.verifiers ??= Array.from(
      new Set([environment, 'Sandbox']),
      (name) => new library.SignedDataVerifier(roots, onlineChecks, name as Environment, bundleId, appAppleId),
    );
    const causes: string[] = [];
    for (const verifier of this.verifiers) {
      try {
        return await decode(verifier);
      } catch (error) {
        if (!(error instanceof library.VerificationException)) throw error;
        causes.push(library.VerificationStatus[error.status]);
      }
    }
    if (causes.includes('RETRYABLE_VERIFICATION_FAILURE')) {
      throw new Problem('unavailable', 'Apple could not be asked whether its certificates are still valid.');
    }
    throw invalidPurchase(`This is not signed by Apple for ${bundleId} in ${environment} (${causes[0]}).`);
  }
}

export const appleEnv = defineEnv(
  'GUILDHALL_APPLE',
  jsonSetting(schema).transform((given) => new AppStore(given)),
);
