import { amounts, defineContract, forObservers, moment, nothing, schedule, timestamp, uuid, z } from '#contract';
import { checkEvent, event } from './content.js';

const currency = z.object({
  id: z.string(),
  atEnd: z.enum(['keep', 'remove', 'convert']),
  every: z.int().describe('With `convert`, so many coins give `into`.'),
  into: amounts.default({}),
});

const times = { startsAt: timestamp.nullable(), endsAt: timestamp.nullable().describe('Null if it has no end.') };
const announced = z.object({ id: z.string(), name: z.string(), description: z.string().optional(), ...times });

const ofGuild = z.object({
  events: z
    .array(
      announced.extend({
        currencies: z.array(currency),
        adds: z
          .record(z.string(), z.array(z.string()))
          .describe('The ids of its shops, encounters and the rest, by kind.'),
      }),
    )
    .describe('Those that run for the guild now.'),
  upcoming: z.array(announced).describe('Those that are announced and have not begun.'),
});

const expired = z.object({
  eventId: z.string(),
  currencyId: z.string(),
  amount: z.int().describe('What was taken.'),
  rewards: amounts.describe('What was given for it.'),
});

const turn = z.object({ eventId: z.string() });

export const eventsContract = defineContract({
  name: 'events',
  operations: {
    list: {
      summary: 'List the timed events',
      description: 'The push `events.changed` says when to ask again.',
      method: 'GET',
      path: '/v1/timed-events',
      bootstrap: true,
      input: nothing,
      output: ofGuild,
    },
    schedule: {
      summary: 'List the timed events with their next periods',
      method: 'GET',
      path: '/v1/admin/timed-events',
      role: 'viewer',
      input: nothing,
      output: z.object({
        events: z.array(
          schedule.extend({
            id: z.string(),
            name: z.string(),
            overlayId: z.string(),
            requires: z.string().nullable().describe('Null if it is for everyone.'),
            currencies: z.array(currency),
          }),
        ),
      }),
    },
    calendar: {
      summary: 'List the periods of events, overlays, passes, experiments, raids and leaderboards in the live release',
      method: 'GET',
      path: '/v1/admin/calendar',
      role: 'viewer',
      cost: 20,
      input: z.strictObject({
        // The periods that follow it must still have years of four digits.
        from: moment
          .refine((time) => time < '9000', 'must lie before the year 9000')
          .optional()
          .describe('By default now.'),
        days: z.int().min(1).max(100).default(28),
      }),
      output: z.object({
        now: timestamp,
        entries: z.array(
          z.object({
            kind: z.enum(['event', 'overlay', 'pass', 'experiment', 'raid', 'leaderboard']),
            id: z.string(),
            name: z.string(),
            requires: z.string().nullable().describe('Null if it is for everyone.'),
            periods: z.array(z.object(times)).describe('Those that touch these days. An open end is null.'),
            hasMore: z.boolean().describe('It has more periods in these days than are listed.'),
          }),
        ),
      }),
    },
    ofPlayer: {
      summary: "List a guild's timed events",
      method: 'GET',
      path: '/v1/admin/players/:guildId/timed-events',
      role: 'viewer',
      input: z.strictObject({ guildId: uuid }),
      output: ofGuild,
      problems: ['not_found'],
    },
  },
  messages: { announce: { to: 'event-announcer', input: nothing, output: z.string() } },
  content: {
    events: {
      schema: event,
      description: "A timed event. Write it in an overlay's patch, whose calendar and condition it has.",
      public: [],
      check: checkEvent,
    },
  },
  events: {
    started: forObservers(turn.describe('A period of a timed event has begun.')),
    ended: forObservers(turn.describe('A period of a timed event has ended.')),
    currencyExpired: expired.describe("An event's currency was removed or converted."),
  },
  pushes: {
    changed: z
      .object({ startedIds: z.array(z.string()), endedIds: z.array(z.string()) })
      .describe("Some overlay's period has begun or ended. Only events for everyone are named."),
    currencyExpired: expired.describe("An event's currency was removed or converted."),
  },
});

export type Contract = typeof eventsContract;
