import { defineContract } from '#contract';
import { events } from './events.js';
import { messages } from './messages.js';
import { playerOperations } from './operations.js';
import { operatorOperations } from './operators.js';
import { products } from './products.js';
import { purchaseView } from './views.js';

export const purchasesContract = defineContract({
  name: 'purchases',
  content: { products },
  operations: { ...playerOperations, ...operatorOperations },
  messages,
  events,
  pushes: { changed: purchaseView.describe('A purchase was paid or refunded, or its refund was reversed.') },
  facts: {
    purchases: { description: 'How many purchases the guild has made in stores, less those refunded in full.' },
    owns: { description: 'Whether the guild has bought this product, and kept it.', of: 'products', type: 'boolean' },
  },
  problems: {
    invalid_purchase: [400, 'The store does not confirm this purchase'],
    not_a_tester: [403, 'Only a tester is paid for a test purchase'],
    purchase_taken: [409, "The purchase is another guild's"],
    purchase_pending: [409, 'The store still waits for the money'],
    unknown_product: [409, 'The purchase is held, since the live release lacks its product'],
  },
});

export type PurchasesContract = typeof purchasesContract;
