import {
  battleView,
  defineContract,
  lineup,
  nothing,
  operation,
  pageSize,
  rankingCursor,
  timestamp,
  uuid,
  z,
} from '#contract';

const record = { rating: z.int(), wins: z.int(), losses: z.int() };

const defence = z
  .object({
    guildmasterId: z.string().optional(),
    artifactIds: z.array(z.string()),
    power: z.int().nullable().describe('As in `roster.stats`.'),
    units: z.array(
      z.object({
        relicId: z.string(),
        vesselId: z.string().optional(),
        itemIds: z.array(z.string()),
        power: z.int().nullable(),
        x: z.number().optional(),
        y: z.number().optional(),
      }),
    ),
  })
  .meta({ id: 'Defence' });

const getArena = operation({
  name: 'arena.get',
  summary: "Read the season, and the guild's standing and defence",
  method: 'GET',
  path: '/v1/arena',
  bootstrap: true,
  input: nothing,
  output: z.object({
    season: z.int(),
    endsAt: timestamp,
    ...record,
    rank: z.int().nullable().describe('Null until it has fought in this season.'),
    defence: defence.nullable(),
  }),
});

const setDefence = operation({
  name: 'arena.setDefence',
  summary: 'Store the team that others attack',
  description: 'It is stored as it is equipped now. A first attack stores the attacking team, if there is none.',
  method: 'PUT',
  path: '/v1/arena/defence',
  input: z.strictObject({ lineup: lineup.optional().describe('By default the current one.') }),
  output: defence,
  problems: ['not_found', 'lineup_not_ready', 'retired'],
});

const listOpponents = operation({
  name: 'arena.opponents',
  summary: 'List guilds of about the same rating',
  method: 'GET',
  path: '/v1/arena/opponents',
  cost: 8,
  input: nothing,
  output: z.object({ opponents: z.array(z.object({ guildId: z.uuid(), name: z.string(), rating: z.int(), defence })) }),
});

const attack = operation({
  name: 'arena.attack',
  summary: "Fight another guild's defence with the current lineup",
  method: 'POST',
  path: '/v1/arena/battles',
  cost: 20,
  status: 202,
  input: z.strictObject({
    opponentId: uuid.optional().describe('By default the server picks one of the nearest in rating.'),
  }),
  output: battleView,
  problems: [
    'no_opponent',
    'lineup_not_ready',
    'retired',
    'no_room',
    'insufficient_holdings',
    'in_use',
    'too_many_pending',
  ],
});

const getLeaderboard = operation({
  name: 'arena.leaderboard',
  summary: 'Read a leaderboard',
  description:
    'Equal ratings share a rank, and the earlier is listed first. The `alliance` view ranks the members among themselves.',
  method: 'GET',
  path: '/v1/arena/leaderboard',
  cost: 2,
  input: z.strictObject({
    view: z.enum(['top', 'around-me', 'alliance']).default('top'),
    season: z.int32().positive().optional().describe('By default the current one.'),
    after: rankingCursor.optional(),
    limit: pageSize,
  }),
  output: z.object({
    season: z.int(),
    entries: z.array(z.object({ rank: z.int(), guildId: z.uuid(), name: z.string(), ...record })),
    next: z.string().nullable(),
  }),
});

const season = z.object({ number: z.int(), endsAt: z.number() });

const result = z.enum(['win', 'draw', 'loss']);
const defended = z.object({ battleId: z.string(), attackerId: z.string(), ratingChange: z.int() });

export const arenaContract = defineContract({
  name: 'arena',
  operations: { getArena, setDefence, listOpponents, attack, getLeaderboard },
  messages: {
    /** Tells a guild how its defence fared. `score` is 1 for a win, a half for a draw and 0 for a loss. */
    defended: {
      to: 'guild',
      input: z.object({
        battleId: z.string(),
        season,
        score: z.number(),
        change: z.int(),
        isAttackerNew: z.boolean().optional(),
        isDefenderNew: z.boolean().optional(),
      }),
    },
    /** Gives an attacker back the part of a change that its defender's caps did not allow. */
    corrected: { to: 'guild', input: z.object({ season, change: z.int(), isDefenderNew: z.boolean() }) },
  },
  events: {
    rated: z
      .object({ season: z.int(), rating: z.int(), change: z.int(), result })
      .describe("An attack or a defence has counted towards the guild's rating."),
    defended: defended.extend({ result }).describe("Another guild has attacked this one's defence."),
  },
  pushes: {
    /** Another guild has attacked this one's defence. */
    defended,
    'season.closed': z.object({ season: z.int() }),
  },
});
