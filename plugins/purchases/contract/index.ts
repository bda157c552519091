import { defineContract } from '#contract';
import { events } from './events.js';
import { products } from './products.js';

export const purchasesContract = defineContract({
  name: 'purchases',
  content: { products },
  events,
});
