import { rewardView, timestamp, z } from '#contract';

export const entrants = z.enum(['guilds', 'alliances']);

export const periodView = z.object({
  startsAt: timestamp.nullable().describe('Names the period. Null before a board has first opened.'),
  endsAt: timestamp.nullable().describe('Null if it never ends.'),
  isFinal: z.boolean().describe('The period is closed, and its ranks will not change.'),
});

export const entryView = z
  .object({
    rank: z.int(),
    id: z.string().describe("The guild's or the alliance's."),
    name: z.string().describe('Empty for a guild that has been deleted since.'),
    score: z.int(),
  })
  .meta({ id: 'LeaderboardEntry' });

export const boardView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  asset: z.string().optional(),
  of: entrants,
  cohortSize: z.int().nullable(),
  tiers: z.array(rewardView.extend({ upToRank: z.int() })),
  isOpen: z.boolean(),
  endsAt: timestamp.nullable().describe('When the open period ends, if it does.'),
  nextStartsAt: timestamp.nullable(),
});

export const standingsView = periodView.extend({
  cohort: z.int().nullable().describe('From 1. Null on a board without cohorts, and until the first points.'),
  count: z.int().describe('How many are on the board, or in the cohort.'),
  mine: entryView.nullable().describe("The guild's own entry, or its alliance's."),
  entries: z.array(entryView),
  next: z.string().nullable(),
});

export type EntryView = z.output<typeof entryView>;
