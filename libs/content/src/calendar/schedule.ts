import type { Calendar } from '../schema/calendar.js';
import { nextPeriod, type Period, periodAt, timeOrNull } from './periods.js';

const PERIODS_SHOWN = 3;

/** For replies: ISO times, with null for an open end. */
export const viewOfPeriod = ({ start, end }: Period) => ({
  startsAt: start === 0 ? null : timeOrNull(start),
  endsAt: timeOrNull(end),
});

/** For an operator's list: the period that is open, and the next few. */
export function scheduleOf(calendar: Calendar | undefined, now: number) {
  const period = periodAt(calendar, now);
  const next: Period[] = [];
  for (let one = nextPeriod(calendar, now); one && next.length < PERIODS_SHOWN; one = nextPeriod(calendar, one.start))
    next.push(one);
  return { period: period ? viewOfPeriod(period) : null, nextPeriods: next.map(viewOfPeriod) };
}
