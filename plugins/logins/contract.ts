import {
  contentId,
  defineContract,
  type EntryCheckContext,
  fields,
  goods,
  guildView,
  nothing,
  reason,
  rewardView,
  timestamp,
  uuid,
  z,
} from '#contract';

const loginCalendar = z.strictObject({
  ...fields.identity,
  resets: fields.calendar.describe('Each of its periods is a day, on which a guild can claim once.'),
  days: z.array(fields.reward).min(1).max(366).describe('What the first claim gives, the second, and so on.'),
  afterLastDay: z
    .enum(['restart', 'stay', 'end'])
    .default('restart')
    .describe('Whether it begins again, gives its last day from then on, or is over for that guild.'),
  graceDays: z.int().min(0).max(30).default(0).describe('How many days in a row a guild may miss and keep its streak.'),
  afterBreak: z
    .enum(['restart', 'continue'])
    .default('restart')
    .describe('Whether a guild whose streak has broken goes back to the first day.'),
  requires: fields.condition.optional().describe('A guild has it only while this holds.'),
});

export type LoginCalendar = z.output<typeof loginCalendar>;

function check({ resets }: LoginCalendar, { problem }: EntryCheckContext): void {
  if (!resets.cron && !resets.everyDays)
    problem(['resets'], `It has one day only. Add "cron: '0 4 * * *'" for one at 04:00 each day.`);
}

const calendarView = z
  .object({
    id: z.string(),
    day: z.int().describe("Today's place among the `days`, from 1."),
    claimed: z.boolean().describe("Today's reward has been taken."),
    resetsAt: timestamp.nullable().describe('When today ends.'),
    streak: z.int().describe('The days claimed since the last break. It is 0 once the streak has broken.'),
    longestStreak: z.int(),
    days: z.array(rewardView),
  })
  .meta({ id: 'LoginCalendar' });

export type CalendarView = z.output<typeof calendarView>;

const calendarList = z.object({ calendars: z.array(calendarView) });
const claim = z.object({ day: z.int(), streak: z.int(), rewards: goods });

export const loginsContract = defineContract({
  name: 'logins',
  operations: {
    list: {
      summary: 'List the login calendars that the guild has today',
      method: 'GET',
      path: '/v1/logins',
      bootstrap: true,
      input: nothing,
      output: calendarList,
    },
    claim: {
      summary: "Take today's reward of a login calendar",
      method: 'POST',
      path: '/v1/logins/:id/claim',
      input: z.strictObject({ id: contentId }),
      output: claim.extend({ choiceId: z.uuid().nullable(), guild: guildView }),
      problems: ['not_found', 'not_offered', 'locked', 'already_claimed', 'no_room'],
    },
    show: {
      summary: "List a guild's login calendars",
      method: 'GET',
      path: '/v1/admin/players/:guildId/logins',
      role: 'viewer',
      input: z.strictObject({ guildId: uuid }),
      output: calendarList,
      problems: ['not_found'],
    },
    restoreStreak: {
      summary: "Forgive the days that broke a guild's last streak",
      description: 'Days claimed since the break are added to it. It pays nothing for the days that were missed.',
      method: 'POST',
      path: '/v1/admin/players/:guildId/logins/:id/restore',
      role: 'support',
      input: z.strictObject({ guildId: uuid, id: contentId, reason }),
      output: z.object({ streak: z.int() }),
      problems: ['not_found', 'not_offered', 'already_there'],
    },
  },
  content: {
    loginCalendars: {
      schema: loginCalendar,
      description: 'A reward for each day on which a guild plays, and its streak.',
      public: ['name', 'description', 'asset', 'graceDays'],
      check,
      trades: ({ days }: LoginCalendar) =>
        days.map((reward, index) => ({ path: ['days', index], reward, isLimited: true })),
    },
  },
  facts: { streaks: { description: "The guild's streak in a login calendar.", of: 'loginCalendars' } },
  events: {
    'login.claimed': claim.extend({ calendarId: z.string() }).describe("The guild has taken a day's login reward."),
  },
});
