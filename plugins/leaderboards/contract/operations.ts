import { contentId, moment, nothing, operation, pageSize, rankingCursor, z } from '#contract';
import { boardView, periodView, standingsView } from './views.js';

export const list = operation({
  name: 'leaderboards.list',
  summary: 'List the leaderboards, with their rewards and times',
  method: 'GET',
  path: '/v1/leaderboards',
  bootstrap: true,
  input: nothing,
  output: z.object({
    leaderboards: z.array(boardView.extend({ isLocked: z.boolean().describe('The guild does not meet `requires`.') })),
  }),
});

export const get = operation({
  name: 'leaderboards.get',
  summary: "Read a leaderboard's top, or the ranks around the guild",
  description: 'Equal scores share a rank, and the one that was reached first is listed first.',
  method: 'GET',
  path: '/v1/leaderboards/:boardId',
  cost: 2,
  input: z.strictObject({
    boardId: contentId,
    view: z.enum(['top', 'around-me']).default('top'),
    period: moment.optional().describe("A period's `startsAt`. By default the open one or, between two, the last."),
    after: rankingCursor.optional(),
    limit: pageSize,
  }),
  output: standingsView,
  problems: ['not_found'],
});

export const periods = operation({
  name: 'leaderboards.periods',
  summary: "List a leaderboard's periods, newest first, with the guild's final ranks",
  method: 'GET',
  path: '/v1/leaderboards/:boardId/periods',
  cost: 2,
  input: z.strictObject({ boardId: contentId, before: moment.optional(), limit: pageSize }),
  output: z.object({
    periods: z.array(
      periodView.extend({
        rank: z.int().nullable().describe("The guild's, or its present alliance's. Null until the period is final."),
        score: z.int().nullable(),
      }),
    ),
    next: z.string().nullable(),
  }),
  problems: ['not_found'],
});
