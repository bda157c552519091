import { z } from 'zod';
import { condition } from './conditions.js';
import { amounts } from './goods.js';

const points = (fallback: number) => z.int().min(0).max(1e6).default(fallback);

export const fairPlay = z.strictObject({
  enabled: z.boolean().default(true).describe('Set it to false to turn off all of these limits.'),
  newGuildDays: z
    .number()
    .min(0)
    .max(365)
    .default(2)
    .describe('For how many days a guild counts as new. A new guild can neither give goods nor plunder.'),
  requires: condition.optional().describe('What else a guild needs to give or to plunder, such as progress.'),
  dailyCaps: amounts
    .default({})
    .describe(
      'The most of each currency that a guild gives in a day, and the most that it gets from others. By default what the starting set is worth in it, and at least 50.',
    ),
  ratedAttacksPerPair: z
    .int()
    .min(1)
    .max(1e6)
    .default(3)
    .describe('How many attacks a day by one guild on another change ratings.'),
  defenceRatingCap: points(48).describe('The greatest net rating that a guild can gain in a season by defending.'),
  newGuildRatingCap: points(100).describe(
    "The greatest net change of a guild's rating in a season from battles with new guilds.",
  ),
});
