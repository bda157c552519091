// A limit that renews with each period. Nothing runs to reset it: a usage from an earlier period is ignored when it is
// read.
import { z } from 'zod';
import { type Calendar, NEVER, nextPeriod, type Period, periodAt } from '#content';
import { isInFuture } from '#platform/clock-jumps';

/** The schema for what a guild has used of one limit: how much, when last, and when that period was to end. */
export const usage = z.object({ count: z.int(), at: z.number(), until: z.number() });

export type Usage = Readonly<z.output<typeof usage>>;

export interface Allowance {
  readonly left: number;
  /** When the limit renews, or undefined if it never does. */
  resetsAt(): number | undefined;
  /** The usage to store when that many more are used. */
  after(count: number): Usage;
}

/**
 * The time until which a use counts. If a release has changed the periods, it counts both in its own and in the one that
 * now holds it, so that no change renews a limit early.
 */
export function countsUntil({ at, until }: Omit<Usage, 'count'>, period: Period | undefined, now: number): number {
  const isInPeriod = period !== undefined && at >= period.start && at < period.end;
  // A use that a clock which ran ahead has put in a later period is forgotten, or it would count until that time came.
  if (!isInPeriod && isInFuture(at, now)) return 0;
  // An endless period gives way to the calendar that a release has brought.
  return Math.max(until < NEVER ? until : 0, isInPeriod ? period.end : 0);
}

/** Like `allowanceOf`, for a period that you work out yourself. Nothing is left while there is no period. */
export function allowanceIn(limit: number, period: Period | undefined, stored: Usage | undefined, now: number) {
  const end = stored ? countsUntil(stored, period, now) : 0;
  const kept = now < end ? stored : undefined;
  const keptUntil = kept && kept.until < NEVER ? kept.until : 0;
  return {
    left: period ? Math.max(0, limit - (kept?.count ?? 0)) : 0,
    usedUntil: kept ? end : 0,
    after: (count: number): Usage => ({
      count: (kept?.count ?? 0) + count,
      at: now,
      until: Math.max(keptUntil, period?.end ?? 0),
    }),
  };
}

/** What is left of a limit in the calendar's current period. Without a calendar, the limit never renews. */
export function allowanceOf(
  limit: number,
  calendar: Calendar | undefined,
  stored: Usage | undefined,
  now: number,
): Allowance {
  const { left, usedUntil, after } = allowanceIn(limit, periodAt(calendar, now), stored, now);
  const resetsAt = () => {
    const next = nextPeriod(calendar, now);
    return next && Math.max(usedUntil, next.start);
  };
  return { left, after, resetsAt };
}

/**
 * Leaves out the usages that no longer count, so that a guild's document does not grow with all that was ever on offer.
 * `periodOf` gives the present period of a key's limit, or undefined if the release has none.
 */
export const withoutExpired = (
  usages: Readonly<Record<string, Usage>>,
  periodOf: (key: string) => Period | undefined,
  now: number,
): Record<string, Usage> =>
  Object.fromEntries(
    Object.entries(usages).filter(([key, one]) => now < one.until || now < countsUntil(one, periodOf(key), now)),
  );
