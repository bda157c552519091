// How much of a limit a guild has used. It lapses by being read in a later period, so nothing runs to reset it.
import { z } from '#contract';
import { isInFuture, NEVER, nextPeriod, periodAt } from '#server';

export const usage = z.object({ count: z.int(), at: z.number(), until: z.number() });

export type Usage = z.output<typeof usage>;

export interface Allowance {
  readonly left: number;
  readonly resetsAt: number | undefined;
  /** The usage to store when that many more are used. */
  after(count: number): Usage;
}

export function allowanceOf(
  limit: number,
  calendar: Parameters<typeof periodAt>[0],
  stored: Usage | undefined,
  now: number,
): Allowance {
  const period = periodAt(calendar, now);
  // What was used under a clock that ran ahead is forgotten, or it would count until that time came.
  const last = stored && !isInFuture(stored.at, now) ? stored : undefined;
  // A release may have changed the calendar. Then a use counts both in its own period and in the one that now holds it.
  const ownEnd = last && last.until < NEVER ? last.until : 0;
  const countsUntil = Math.max(ownEnd, last && period && last.at >= period.start ? period.end : 0);
  const used = last && now < countsUntil ? last.count : 0;
  const next = nextPeriod(calendar, now);
  return {
    left: period ? Math.max(0, limit - used) : 0,
    resetsAt: next && Math.max(used > 0 ? countsUntil : 0, next.start),
    after: (count) => ({ count: used + count, at: now, until: Math.max(ownEnd, period?.end ?? 0) }),
  };
}
