// Days are a calendar's periods, and never hours since the last claim. So a day of 23 or 25 hours is one day.
import { z } from '#contract';
import {
  type Frozen,
  type GuildSnapshot,
  own,
  type Period,
  periodAt,
  periodBefore,
  resolveStoredPeriod,
  storedPeriod,
} from '#server';
import type { LoginCalendar, loginsContract } from './contract.js';

const run = z.object({
  /** The place among the calendar's days of the last claim, or 0 before the first. */
  day: z.int(),
  streak: z.int(),
});

const record = run.extend({
  /** The day of the last claim. */
  period: storedPeriod,
  longestStreak: z.int(),
  /** How things stood before the last break, for an operator to restore. */
  broken: run.optional(),
  /** Days missed before this time are forgiven. */
  forgivenUntil: z.number().optional(),
  goneAt: z.number().optional(),
});

export const state = z.object({ calendars: z.record(z.string(), record).default({}) });

export type LoginRecord = Frozen<z.output<typeof record>>;
export type Reader = GuildSnapshot<typeof loginsContract, z.output<typeof state>>;

/** Whether more days than the grace lie wholly between the last claim and now. */
function isBroken({ resets, graceDays }: LoginCalendar, { period, forgivenUntil = 0 }: LoginRecord, now: number) {
  let missed: Pick<Period, 'start'> | undefined = { start: now };
  for (let count = 0; missed && count <= graceDays; count++) missed = periodBefore(resets, missed);
  return !!missed && missed.start >= Math.max(period.end, forgivenUntil);
}

/** Gives undefined once the calendar is over for the guild. */
export function dayAfter({ days, afterLastDay }: LoginCalendar, day: number): number | undefined {
  if (day < days.length) return day + 1;
  return { restart: 1, stay: days.length, end: undefined }[afterLastDay];
}

/** Where a guild stands in a calendar. `today` is undefined while that is closed, or over for the guild. */
export function standingIn({ state, now }: Reader, calendar: LoginCalendar) {
  const record = own(state.calendars, calendar.id);
  const claimedDay = record && resolveStoredPeriod(calendar.resets, record.period, now);
  if (claimedDay) {
    const today = { period: claimedDay, day: Math.min(record.day, calendar.days.length), claimed: true };
    return { record, today, streak: record.streak, hasBroken: false };
  }
  const hasBroken = !!record && isBroken(calendar, record, now);
  const [period, next] = [periodAt(calendar.resets, now), dayAfter(calendar, record?.day ?? 0)];
  const restarts = hasBroken && calendar.afterBreak === 'restart';
  const today = period && next ? { period, day: restarts ? 1 : next, claimed: false } : undefined;
  return { record, today, streak: hasBroken ? 0 : (record?.streak ?? 0), hasBroken };
}
