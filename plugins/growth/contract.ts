import { contentId, defineContract, type EntryCheckContext, fields, goods, guildView, nothing, z } from '#contract';

const step = z.strictObject({
  upTo: z.int().min(1).max(1000).describe('It holds for each rank after the step before, up to this one.'),
  cost: fields.price.describe('The price of each of those ranks.'),
  requires: fields.condition.optional().describe('What a guild needs for them.'),
  modifiers: fields.modifiers.describe('What each of them adds to the unit.'),
  perkId: fields.ref('perks').optional().describe('What the vessel gains as it reaches `upTo`.'),
});

const path = z.strictObject({
  ...fields.identity,
  vesselIds: z.array(fields.ref('vessels')).min(1).optional().describe('Who can grow in it; by default every vessel.'),
  startsAt: z.int().min(0).max(1).default(1).describe('The rank of a new vessel: 1 for levels, 0 for stars.'),
  steps: z.array(step).min(1).describe('From the lowest ranks up.'),
});

export type GrowthPath = z.output<typeof path>;

function check({ steps, startsAt }: GrowthPath, { problem }: EntryCheckContext): void {
  steps.forEach(({ upTo }, place) => {
    const below = steps[place - 1]?.upTo ?? startsAt;
    if (upTo <= below) problem(['steps', place, 'upTo'], `It must be above ${below}, where the vessel already stands.`);
  });
}

const rankView = z.object({
  pathId: z.string(),
  rank: z.int(),
  nextCost: goods.nullable().describe('Null at the highest rank.'),
  locked: z.boolean().describe('The guild does not meet what the next rank requires.'),
});

export const growthContract = defineContract({
  name: 'growth',
  operations: {
    list: {
      summary: "Show each vessel's levels and stars",
      method: 'GET',
      path: '/v1/growth',
      bootstrap: true,
      input: nothing,
      output: z.object({ vessels: z.array(z.object({ vesselId: z.string(), ranks: z.array(rankView) })) }),
    },
    raise: {
      summary: "Raise a vessel's rank",
      method: 'POST',
      path: '/v1/growth/ranks',
      input: z.strictObject({
        vesselId: contentId,
        pathId: contentId,
        to: z.int().min(1).max(1000).describe('The rank that it is to have. Each on the way is paid for, or none.'),
        price: goods.optional().describe('The total that the player saw. If it has changed, nothing is bought.'),
      }),
      output: z.object({ price: goods, guild: guildView }),
      problems: ['not_found', 'not_offered', 'already_there', 'locked', 'insufficient_holdings', 'in_use'],
    },
  },
  content: {
    growthPaths: {
      schema: path,
      description: 'Ranks, such as levels or stars, that a guild buys for each vessel.',
      public: ['vesselIds', 'startsAt', 'steps'],
      check,
    },
  },
  facts: {
    best_rank: {
      description: 'The highest rank that any of its vessels has reached in a growth path.',
      of: 'growthPaths',
    },
  },
  events: {
    raised: z
      .object({ vesselId: z.string(), pathId: z.string(), rank: z.int(), gained: z.int(), price: goods })
      .describe('A vessel has gained ranks.'),
  },
});
