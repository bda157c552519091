// A plugin's mistake with goods must throw, and never become a ledger row: a negative price would be a gift.
import type { Goods } from '#actors';
import type { Cause } from '../../ledger/book.js';
import type { Release } from '../../releases/release.js';
import { requireStorable } from '../state-slice.js';

export function requireAmounts(goods: Goods): Goods {
  for (const [asset, amount] of Object.entries(goods)) {
    if (!Number.isSafeInteger(amount) || amount < 0) {
      throw new Error(`An amount is a whole number from 0 up, and that of "${asset}" is ${amount}.`);
    }
  }
  return goods;
}

export function requireDefined(release: Release, goods: Goods): void {
  const unknown = Object.keys(goods).find((asset) => !release.goods.has(asset));
  if (unknown !== undefined) throw new Error(`The live release has no asset "${unknown}".`);
}

/** Reasons label metrics, and the audit checks those of the kernel against its own tables. */
export function requireReason(reason: string): string {
  if (typeof reason === 'string' && /^[\w.-]{1,64}$/.test(reason) && !/^(battle|operator)\./.test(reason))
    return reason;
  throw new Error(`A reason is a word such as "shop.purchase", outside "battle." and "operator.", unlike "${reason}".`);
}

/** A reference often comes from a player, and text that PostgreSQL refuses would fail the whole commit. */
export function causeOf(reason: string, reference: string | undefined): Cause {
  if (reference !== undefined) requireStorable(reference, 'A reference');
  return { reason: requireReason(reason), reference };
}
