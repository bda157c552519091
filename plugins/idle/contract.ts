import {
  contentId,
  defineContract,
  type EntryCheckContext,
  fields,
  goods,
  guildView,
  nothing,
  timestamp,
  z,
} from '#contract';

const income = z.strictObject({
  ...fields.identity,
  perHour: fields
    .byAsset(fields.formula)
    .describe('What gathers in an hour, by asset: a number or a formula. It is worked out when it is collected.'),
  capHours: z.number().positive().max(8784).describe('It stops gathering after so many hours.'),
  requires: fields.condition.optional().describe('What a guild needs to collect it.'),
});

export type Income = z.output<typeof income>;

function check({ perHour }: Income, { problem }: EntryCheckContext): void {
  if (Object.keys(perHour).length === 0) problem(['perHour'], 'It gives nothing.');
  for (const [asset, rate] of Object.entries(perHour))
    if (typeof rate === 'number' && rate <= 0) problem(['perHour', asset], 'A rate must be above 0.');
}

const incomeView = z.object({
  id: z.string(),
  locked: z.boolean(),
  perHour: z.record(z.string(), z.number()),
  gathered: goods.describe('What collecting it now would pay.'),
  fullAt: timestamp.describe('When it stops gathering.'),
});

export const idleContract = defineContract({
  name: 'idle',
  operations: {
    list: {
      summary: 'Show what has gathered',
      method: 'GET',
      path: '/v1/incomes',
      bootstrap: true,
      input: nothing,
      output: z.object({ incomes: z.array(incomeView) }),
    },
    collect: {
      summary: 'Collect idle income',
      method: 'POST',
      path: '/v1/incomes/collections',
      input: z.strictObject({ incomeId: contentId.optional().describe('By default, all that are open to the guild.') }),
      output: z.object({ rewards: goods, guild: guildView }),
      problems: ['not_found', 'locked'],
    },
  },
  content: {
    incomes: { schema: income, description: 'Goods that gather with time.', public: ['capHours', 'requires'], check },
  },
  events: {
    collected: z.object({ incomeId: z.string(), rewards: goods }).describe('The guild has collected something.'),
  },
});
