// What a guild has done in a period must stay done when a release changes the calendar, or the period would pay twice.
import { z } from 'zod';
import { type Calendar, NEVER, nextPeriod, type Period, periodAt } from '#content';
import { isInFuture } from '#platform/clock-jumps';

/** The schema for a period in a plugin's state. */
export const storedPeriod = z.object({ start: z.number(), end: z.number() });

const ALWAYS: Period = { start: 0, end: NEVER };

/** The period to store, or undefined if there is no calendar. */
export const toStoredPeriod = (calendar: Calendar | undefined, period: Period): Period | undefined =>
  calendar && period;

function endUnder(calendar: Calendar | undefined, stored: Period, now: number): number {
  const current = periodAt(calendar, now);
  if (current?.start === stored.start) return current.end;
  if (current && current.start >= stored.end) return stored.end;
  const atStart = periodAt(calendar, stored.start);
  if (stored.end === NEVER) return (atStart ?? nextPeriod(calendar, stored.start))?.end ?? stored.start;
  if (atStart?.start === stored.start) return atStart.end;
  return Math.max(stored.end, periodAt(calendar, (stored.start + stored.end) / 2)?.end ?? 0);
}

/**
 * Returns the period, or undefined if it is over. One that has yet to begin was stored under a wrong clock, and counts
 * as over.
 */
export function periodIfActive(stored: Period = ALWAYS, now: number): Period | undefined {
  return now >= stored.end || (stored.end < NEVER && isInFuture(stored.start, now)) ? undefined : stored;
}

/**
 * Adjusts a stored period to the current calendar, and returns undefined if it is over. If its start is unchanged, it
 * takes the new end. If it has moved, it lasts until its old end, or until the end of the new period that covers its
 * middle if that is later.
 */
export function resolveStoredPeriod(
  calendar: Calendar | undefined,
  stored: Period = ALWAYS,
  now: number,
): Period | undefined {
  const end = endUnder(calendar, stored, now);
  return periodIfActive(end === stored.end ? stored : { start: stored.start, end }, now);
}
