import { z } from 'zod';
import { checkCalendar } from './known.js';

const days = z.int().min(1).max(3660);

const fields = z.strictObject({
  cron: z.string().optional().describe('A cron expression for when each period begins, as in `0 4 * * MON`.'),
  until: z.string().optional().describe('A cron expression for when each period ends; by default as the next begins.'),
  everyDays: days
    .optional()
    .describe("In place of `cron`: the days from one period's start to the next, counted from `startsAt`."),
  lastsDays: days.optional().describe('How many of those days a period lasts; by default all.'),
  startsAt: z.string().optional().describe('Nothing is open before this time, as in `2030-01-31T04:00`.'),
  endsAt: z.string().optional().describe('Nothing is open from this time on.'),
  timeZone: z.string().default('UTC').describe('The time zone of its times, as in `Europe/Berlin`.'),
});

export const calendar = fields
  .superRefine(checkCalendar)
  .meta({ id: 'calendar', description: 'A window of time, or periods that recur.' });

export type Calendar = Readonly<z.output<typeof fields>>;
