import type { z } from '#contract';
import { type Guild, withOptions } from '#server';
import type { PurchasesContract } from '../../purchases/contract/index.js';
import type { Contract } from '../contract/index.js';
import { NO_CURRENCY } from '../contract/views.js';
import { type Payment, writeFact } from './facts.js';
import type { State } from './funnels.js';

type Event = z.output<PurchasesContract['events']['purchases.paid']> & { readonly remaining?: number };

/** A store may refund a guild that has been deleted, and revenue must still fall. */
export const paymentListener = (type: Payment['type']) =>
  withOptions({ evenIfDeleted: true }, (guild: Guild<Contract, State>, event: Event) => {
    const { purchaseId, productId, store, sandbox, currency, priceMicros, remaining } = event;
    const price = { currency: currency ?? NO_CURRENCY, micros: priceMicros ?? 0 };
    const purchase = { purchaseId, productId, store, sandbox, ...price, isRefunded: remaining === 0 };
    guild.write(writeFact({ type, at: guild.now, foundedAt: guild.foundedAt, ...purchase }));
  });
