import { contentId, counter, listing, listOf, moment, operation, rankingCursor, reason, uuid, z } from '#contract';
import { entrants, entryView, periodView } from './views.js';

export const inspectPeriods = operation({
  name: 'admin.leaderboards.periods',
  summary: 'List the periods of every leaderboard in which anyone has scored, newest first',
  method: 'GET',
  path: '/v1/admin/leaderboards',
  role: 'viewer',
  input: z.strictObject({ boardId: contentId.optional(), ...listing(counter) }),
  output: listOf(
    periodView.extend({
      boardId: z.string(),
      name: z.string(),
      of: entrants,
      cohorts: z.int().nullable().describe('How many have been formed, on a board with cohorts.'),
      unpaid: z.int().describe('The rewards of a final period that are still to be sent.'),
    }),
  ),
});

export const inspectBoard = operation({
  name: 'admin.leaderboards.get',
  summary: 'Read a leaderboard',
  method: 'GET',
  path: '/v1/admin/leaderboards/:boardId',
  role: 'viewer',
  input: z.strictObject({
    boardId: contentId,
    period: moment.optional().describe("A period's `startsAt`. By default the open one or, between two, the last."),
    cohort: z.int32().min(1).optional().describe('By default that of `around`, or the first.'),
    around: uuid.optional().describe('Begins near this guild or alliance.'),
    ...listing(rankingCursor),
  }),
  output: listOf(entryView),
  problems: ['not_found'],
});

const removed = z.object({ points: z.int().describe('How many are taken off the board.') });

export const removeGuildScore = operation({
  name: 'admin.leaderboards.removeGuildScore',
  summary: "Remove a guild's points from a leaderboard's open period",
  description: 'On a board of alliances, they are taken from each alliance that got them. The guild may score again.',
  method: 'POST',
  path: '/v1/admin/leaderboards/:boardId/guilds/:guildId/removals',
  role: 'support',
  input: z.strictObject({ boardId: contentId, guildId: uuid, reason }),
  output: removed,
  problems: ['not_found'],
});

export const removeAllianceScore = operation({
  name: 'admin.leaderboards.removeAllianceScore',
  summary: "Remove an alliance's points from a leaderboard's open period",
  description: "Each member's points go a moment after the reply. The alliance may score again.",
  method: 'POST',
  path: '/v1/admin/leaderboards/:boardId/alliances/:allianceId/removals',
  status: 202,
  role: 'support',
  input: z.strictObject({ boardId: contentId, allianceId: uuid, reason }),
  output: removed,
  problems: ['not_found'],
});
