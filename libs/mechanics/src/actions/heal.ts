import { defineAction } from '../define.js';

export const heal = defineAction({
  type: 'heal',
  version: 1,
  description: 'Restores health.',
  schema: ({ formula }) => ({ amount: formula.describe('Before healing_dealt and healing_taken.') }),
  compile({ amount }, engine) {
    const amountOf = engine.formula(amount);
    return (context) => engine.heal(context, amountOf(context));
  },
});
