// What a guild has done in a period must stay done when a release changes the calendar, or the period would pay twice.
import { z } from 'zod';
import { type Calendar, NEVER, nextPeriod, type Period, periodAt } from '#content';
import { isInFuture } from '#platform/clock-jumps';

/** The schema for a period in a plugin's state. */
export const keptPeriod = z.object({ start: z.number(), end: z.number() });

const ALWAYS: Period = { start: 0, end: NEVER };

/** A period as it is kept. Without a calendar there is nothing to keep. */
export const keepPeriod = (calendar: Calendar | undefined, period: Period): Period | undefined => calendar && period;

function endUnder(calendar: Calendar | undefined, kept: Period, now: number): number {
  const current = periodAt(calendar, now);
  if (current?.start === kept.start) return current.end;
  if (current && current.start >= kept.end) return kept.end;
  const atStart = periodAt(calendar, kept.start);
  if (kept.end === NEVER) return (atStart ?? nextPeriod(calendar, kept.start))?.end ?? kept.start;
  if (atStart?.start === kept.start) return atStart.end;
  return Math.max(kept.end, periodAt(calendar, (kept.start + kept.end) / 2)?.end ?? 0);
}

/** Gives undefined once the period is over, or if it has yet to begin, which only a clock that ran ahead can cause. */
export function unlessOver(kept: Period = ALWAYS, now: number): Period | undefined {
  return now >= kept.end || (kept.end < NEVER && isInFuture(kept.start, now)) ? undefined : kept;
}

/**
 * A kept period as it runs under the calendar of today, or undefined if it is over. One whose start is unchanged takes
 * its new end. One that has moved lasts to its old end, and on to the end of the new period that covers its middle.
 */
export function followPeriod(calendar: Calendar | undefined, kept: Period = ALWAYS, now: number): Period | undefined {
  const end = endUnder(calendar, kept, now);
  return unlessOver(end === kept.end ? kept : { start: kept.start, end }, now);
}
