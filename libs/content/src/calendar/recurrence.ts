// The times at which a calendar's periods begin or end, as wall times.
import { Cron } from 'croner';
import { DAY_MS } from './durations.js';
import { instantOf, wallTimeAt } from './wall-time.js';

/** Past its last time or before its first, it gives an infinity. */
export interface Recurrence {
  after(wallTime: number): number;
  before(wallTime: number): number;
}

/** Throws if the expression is malformed. */
export function cronTimes(expression: string): Recurrence {
  const cron = new Cron(expression, { utcOffset: 0 });
  return {
    after: (time) => cron.nextRun(new Date(time))?.getTime() ?? Infinity,
    before: (time) => cron.previousRuns(1, new Date(time))[0]?.getTime() ?? -Infinity,
  };
}

export function everyDays(first: number, days: number): Recurrence {
  const step = days * DAY_MS;
  return {
    after: (time) => first + (Math.floor((time - first) / step) + 1) * step,
    before: (time) => first + (Math.ceil((time - first) / step) - 1) * step,
  };
}

/** The instants of the last time that is not after `instant`, and of the first that is. */
export function timesAround(times: Recurrence, instant: number, zone: string): [last: number, next: number] {
  const at = (wallTime: number) => (Number.isFinite(wallTime) ? instantOf(wallTime, zone) : wallTime);
  const now = wallTimeAt(instant, zone);
  let [last, next] = [times.before(now + 1), times.after(now)];
  // In the hour that a clock change repeats, later wall times have happened already.
  while (at(next) <= instant) [last, next] = [next, times.after(next)];
  return [at(last), at(next)];
}
