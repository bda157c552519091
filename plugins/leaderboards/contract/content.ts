import { type EntryCheckContext, fields, type Trade, z } from '#contract';

const tier = z.strictObject({
  upToRank: z.int32().min(1).describe('The worst rank that gets it. A rank gets only the first tier that reaches it.'),
  ...fields.reward.shape,
});

const board = z.strictObject({
  ...fields.identity,
  counterId: fields.ref('counters').describe('What this counter gains in a period is the score.'),
  of: z.enum(['guilds', 'alliances']).default('guilds').describe("An alliance scores what its members' counters gain."),
  calendar: fields.calendar.optional().describe('Its periods. Without one, it never ends.'),
  requires: fields.condition.optional().describe('A guild scores only while this holds.'),
  cohortSize: z
    .int32()
    .min(2)
    .optional()
    .describe(
      'Splits it into groups of so many, in the order of their first points. Each is ranked and paid by itself.',
    ),
  tiers: z.array(tier).max(100).default([]).describe('The rewards by rank, the best first.'),
});

export type Board = z.output<typeof board>;
export type Tier = z.output<typeof tier>;

function check({ calendar, cohortSize, tiers }: Board, { problem, warning }: EntryCheckContext): void {
  if (tiers.length > 0 && !(calendar?.cron ?? calendar?.everyDays ?? calendar?.endsAt))
    problem(['tiers'], 'Rewards are paid when a period ends, and this board has no "calendar" that ends.');
  for (const [index, { upToRank }] of tiers.entries()) {
    const before = tiers[index - 1]?.upToRank ?? 0;
    if (upToRank <= before)
      problem(['tiers', index, 'upToRank'], `It must be more than the ${before} of the tier before it.`);
    else if (cohortSize !== undefined && before >= cohortSize)
      warning(['tiers', index], `Nobody gets this tier, since a cohort has only ${cohortSize} ranks.`);
  }
}

const trades = ({ tiers }: Board): Trade[] =>
  tiers.map((reward, index) => ({ path: ['tiers', index], reward, isLimited: true }));

export const leaderboards = {
  schema: board,
  description: 'Ranks guilds or alliances by a counter, and pays by rank when a period ends.',
  shared: true,
  check,
  trades,
};
