// What the two stores have in common.
import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from '#contract';
import { type BaseContext, type EnvVariable, Problem } from '#server';
import { type PurchasesContract, purchasesContract } from '../contract/index.js';
import type { Notice, Receipt } from '../contract/messages.js';

/** A purchase that its store has confirmed. */
export interface Verified {
  readonly receipt: Receipt;
  /** What the same proof says of a refund. */
  readonly notice?: Notice | undefined;
  /** What the client gave the store as the buyer's account. */
  readonly accountId: string | undefined;
  /** It is a test purchase, and this is a production server. */
  readonly isForTesters: boolean;
}

/** A hash, so that what is kept for ever holds none of a store's ids. */
export const purchaseIdOf = (...parts: string[]) => hash('sha256', parts.join(' ')).slice(0, 32);

/** The price is needed only for analytics, so one that is missing or too large to count must not stop the payment. */
export function storePrice(
  currency: string | undefined,
  micros: number | undefined,
): Pick<Receipt, 'currency' | 'priceMicros'> {
  const priceMicros = Math.round(micros ?? NaN);
  return Number.isSafeInteger(priceMicros)
    ? { currency: currency ?? null, priceMicros }
    : { currency: null, priceMicros: null };
}

export const invalidPurchase = (detail: string) => purchasesContract.problem('invalid_purchase', detail);

export function requireStore<Store>(server: BaseContext<PurchasesContract>, variable: EnvVariable<Store>): Store {
  const store = server.env(variable);
  if (store) return store;
  throw new Problem('not_configured', `The operator has not set ${variable.name}.`);
}

export const environment = z.enum(
  ['Production', 'Sandbox'],
  'must be Production or Sandbox. Nobody signs what Xcode and LocalTesting give, so anyone could forge it',
);

/** A setting that names a file, which is read at the start. */
export const fileSetting = <Value>(what: string, read: (bytes: Buffer) => Value) =>
  z.string().transform((path, context) => {
    try {
      return read(readFileSync(path));
    } catch (error) {
      // A parser's own message may quote the file, which is a secret.
      const { syscall, message } = error as NodeJS.ErrnoException;
      context.addIssue(syscall ? `cannot be read: ${message}` : `${path} is not ${what}`);
      return z.NEVER;
    }
  });
