import { z } from 'zod';
import { condition } from './conditions.js';
import { amounts } from './goods.js';

const points = (fallback: number) => z.int().min(0).max(1e6).default(fallback);

export const fairPlay = z.strictObject({
  enabled: z.boolean().default(true).describe('False turns off all of these limits.'),
  newGuildDays: z
    .number()
    .min(0)
    .max(365)
    .default(2)
    .describe('A guild is new for so long, and can neither give nor plunder.'),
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
    .describe("How many of a day's attacks on one guild move ratings."),
  defenceRatingCap: points(48).describe('The most rating that a guild gains in a season by defending, net.'),
  newGuildRatingCap: points(100).describe('The most that battles with new guilds move its rating in a season, net.'),
});
