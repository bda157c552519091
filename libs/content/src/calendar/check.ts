import type { Calendar } from '../schema/calendar.js';
import { cronTimes } from './recurrence.js';
import { isTimeZone, parseTime } from './wall-time.js';

type Fault = readonly [field: keyof Calendar | undefined, message: string];

function cronFault(expression: string): string | undefined {
  const form = 'A cron expression is minute, hour, day, month and weekday, as in "0 4 * * MON".';
  // The library would take text with a colon for one date, and `?` for the time at which the server began.
  if (/[:?]/.test(expression)) return form;
  if (/^\*\s+\d\S*(\s+\S+){3}$/.test(expression.trim()))
    return 'With "*" for the minute, this comes sixty times in that hour. Write "0" for the hour\'s start.';
  try {
    return cronTimes(expression).after(0) === Infinity ? 'This time never comes.' : undefined;
  } catch (error) {
    return `${form} ${(error as Error).message.replace(/^CronPattern: /, 'Here: ')}`;
  }
}

export function* calendarFaults(calendar: Calendar): Generator<Fault> {
  const { cron, until, everyDays, lastsDays, startsAt, endsAt, timeZone } = calendar;
  if (!isTimeZone(timeZone))
    return yield ['timeZone', `There is no time zone "${timeZone}". Write one such as "Europe/Berlin".`];
  for (const field of ['cron', 'until'] as const) {
    const fault = calendar[field] === undefined ? undefined : cronFault(calendar[field]);
    if (fault) yield [field, fault];
  }
  const [from, to] = [startsAt, endsAt].map((text) => (text === undefined ? null : parseTime(text, timeZone)));
  const badTime = 'Write a time such as "2030-01-31T04:00", with an offset such as "Z" if it is not in "timeZone".';
  if (from === undefined) yield ['startsAt', badTime];
  if (to === undefined) yield ['endsAt', badTime];
  if (from && from.instant < 0) yield ['startsAt', 'It cannot begin before 1970.'];
  if (from && to && to.instant <= from.instant) yield ['endsAt', 'It must end after it starts.'];
  if (cron && everyDays) yield ['everyDays', 'Write either "cron" or "everyDays".'];
  if (until && !cron) yield ['until', '"until" ends the periods that "cron" begins, and there is no "cron".'];
  if (everyDays && !startsAt) yield ['everyDays', 'The days are counted from "startsAt", which is missing.'];
  if (lastsDays && lastsDays > (everyDays ?? 0)) yield ['lastsDays', 'It needs an "everyDays" that is no smaller.'];
  if ([cron, until, everyDays, lastsDays, startsAt, endsAt].every((value) => value === undefined))
    yield [undefined, 'A calendar needs "cron", "startsAt" or "endsAt".'];
}
