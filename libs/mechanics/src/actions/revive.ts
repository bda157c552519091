import { defineAction } from '../define.js';

export const revive = defineAction({
  type: 'revive',
  version: 1,
  description: 'Brings a dead unit back where it fell, with its passives and none of its other effects.',
  schema: ({ z, seconds, orFormula }) => ({
    healthShare: orFormula(z.number().positive().max(1))
      .default(1)
      .describe('The share of its max health that it returns with, up to 1.'),
    delay: orFormula(seconds).default(0).describe('Seconds until it returns. Its team is not beaten meanwhile.'),
  }),
  compile({ healthShare, delay }, engine) {
    const shareOf = engine.formula(healthShare);
    const delayOf = engine.formula(delay);
    return (context) => engine.revive(context, shareOf(context), delayOf(context));
  },
});
