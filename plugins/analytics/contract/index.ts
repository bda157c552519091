import { defineContract } from '#contract';
import { checkFunnel, funnel } from './content.js';
import { operations } from './operations.js';

export const analyticsContract = defineContract({
  name: 'analytics',
  operations,
  content: {
    funnels: {
      schema: funnel,
      description: 'Steps that new guilds should take, such as those of the tutorial. Operators see how many do.',
      fixed: true,
      check: checkFunnel,
    },
  },
});

export type Contract = typeof analyticsContract;
