// All that clients may know of the well. A browser can import this file.
import { contentId, defineContract, nothing, z } from 'guildhall/contract';

export const tally = z.object({ tossed: z.int().default(0), wins: z.int().default(0) });

export const wellContract = defineContract({
  name: 'well',
  operations: {
    look: { summary: 'Look into the well', method: 'GET', path: '/v1/well', input: nothing, output: tally },
    toss: {
      summary: 'Toss coins, and get gems a minute later',
      method: 'POST',
      path: '/v1/well/tosses',
      input: z.strictObject({ wellId: contentId, coins: z.int().min(1) }),
      output: tally,
      problems: ['not_found', 'too_little', 'insufficient_holdings'],
    },
  },
  pushes: { echoed: z.object({ gems: z.int() }) },
  problems: { too_little: [409, 'That is too little to be heard'] },
  // The pack's folder `wells/`.
  content: { wells: z.strictObject({ id: z.string(), coinsPerGem: z.int().min(1) }) },
});
