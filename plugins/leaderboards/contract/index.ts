import { defineContract, storedReward, timestamp, z } from '#contract';
import { leaderboards } from './content.js';
import * as forPlayers from './operations.js';
import * as forOperators from './operators.js';

const result = z.object({
  boardId: z.string(),
  startsAt: timestamp,
  rank: z.int(),
  score: z.int(),
  allianceId: z.string().nullable().describe('Whose rank it is, on a board of alliances.'),
});

export const leaderboardsContract = defineContract({
  name: 'leaderboards',
  operations: { ...forPlayers, ...forOperators },
  content: { leaderboards },
  messages: {
    /** Brings a guild the reward of its rank. */
    prize: {
      to: 'guild',
      input: z.object({
        result,
        boardName: z.string(),
        reward: storedReward,
      }),
    },
    /** Has a guild delete the points that it gave an alliance. Only a guild's own commits write its rows. */
    withdraw: { to: 'guild', input: z.object({ boardId: z.string(), start: z.number(), entrantId: z.string() }) },
  },
  events: { rewarded: result.describe("A board's period has closed, and the guild's rank has earned a reward.") },
  pushes: { closed: z.object({ boardId: z.string(), startsAt: timestamp }) },
});

export type LeaderboardsContract = typeof leaderboardsContract;
