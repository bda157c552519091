import { fields, z } from '#contract';

export const quest = z.strictObject({
  ...fields.identity,
  category: z.string().min(1).max(40).optional().describe('A word by which clients group quests, such as `daily`.'),
  counterId: fields.ref('counters').describe('What it counts.'),
  goal: z.int().min(1),
  ...fields.reward.shape,
  resets: fields.calendar.optional().describe('It can be done once in each period. Without this, once in all.'),
  poolId: fields.ref('questPools').optional().describe('A guild has it only in periods for which this pool draws it.'),
  weight: z.number().positive().max(1e9).optional().describe('How likely its pool is to draw it; by default 1.'),
  prerequisiteIds: z.array(fields.ref('quests')).default([]).describe('It is locked until these quests are claimed.'),
  requires: fields.condition.optional().describe('It is locked while this does not hold.'),
  countsFrom: z
    .enum(['founding', 'unlock'])
    .optional()
    .describe('By default `founding`: the lifetime total. A quest that resets always counts from `unlock`.'),
});

export const questPool = z.strictObject({
  id: fields.identity.id,
  description: fields.identity.description,
  draws: z.int().min(1).max(100).describe('How many of its quests a guild gets in a period.'),
  resets: fields.calendar,
});

export type Quest = z.output<typeof quest>;
export type QuestPool = z.output<typeof questPool>;

/** Whether a quest's progress is its counter's lifetime total. */
export const countsLifetime = ({ resets, poolId, countsFrom }: Quest): boolean =>
  resets === undefined && poolId === undefined && countsFrom !== 'unlock';
