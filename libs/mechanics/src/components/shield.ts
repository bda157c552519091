import { defineComponent } from '../define.js';

export const shield = defineComponent({
  type: 'shield',
  version: 1,
  description: 'Absorbs damage, and ends the effect when used up.',
  schema: ({ formula }) => ({
    amount: formula.describe('How much each stack absorbs.'),
    share: formula.default(1).describe('The share of each hit that it takes.'),
  }),
  compile: ({ amount, share }, effect) => effect.absorbDamage(amount, share),
});
