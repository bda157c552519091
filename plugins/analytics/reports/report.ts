// What every report needs: its days, how far they can be trusted, and sums of the totals.
import { DAY_MS, type OperatorReader, Prisma, Problem } from '#server';
import { ACTIVITY, readStarts } from '../collect/starts.js';
import type { Contract } from '../contract/index.js';
import type { DayStatus } from '../contract/views.js';
import { dateOf, dayOf } from '../days.js';
import { earliestWaiting } from '../rollup/index.js';
import type { Metric } from '../rollup/totals.js';

export type Reader = OperatorReader<Contract>;

export interface Range {
  readonly days?: number;
  readonly to?: string | undefined;
}

/** Visits wait in each process's memory for a second, and commits take a moment. */
const UNSTORED_MS = 2000;

export async function openReport({ database, now }: Reader, { days: length = 1, to }: Range) {
  const today = dayOf(now);
  const last = to === undefined ? today : dayOf(Date.parse(to));
  if (last > today)
    throw new Problem('invalid_input', `"to" must not lie after today, which is ${dateOf(today)} in UTC.`);
  const [waiting, starts] = await Promise.all([earliestWaiting(database), readStarts(database)]);
  const rolledUpTo = Math.min(waiting ?? now, now - UNSTORED_MS);
  const first = last - length + 1;
  const activityStart = starts.get(ACTIVITY)!;
  return {
    first,
    last,
    today,
    starts,
    activityStart,
    days: Array.from({ length }, (_, place) => first + place),
    header: { now: new Date(now).toISOString(), rolledUpTo: new Date(rolledUpTo).toISOString() },
    /** `start` is the first whole day on which the figure was counted. */
    statusOf: (day: number, start = activityStart): DayStatus => {
      if (day >= today) return 'open';
      if ((day + 1) * DAY_MS > rolledUpTo) return 'pending';
      return day >= start ? 'complete' : day === start - 1 ? 'partial' : 'unmeasured';
    },
  };
}

interface Filter {
  readonly subject?: string;
  readonly first?: number;
  readonly last?: number;
}

interface Total {
  readonly metric: Metric;
  readonly subject: string;
  readonly day: number;
  readonly detail: string;
  /** As `2030-01`. */
  readonly month: string;
}

const COLUMNS = {
  metric: 'metric',
  subject: 'subject',
  day: 'day',
  detail: 'detail',
  month: `to_char(DATE '1970-01-01' + day, 'YYYY-MM')`,
};

/** Sums totals by some of their columns. `get` takes the values of those in the same order, and gives 0 for no row. */
export async function sumTotals<By extends keyof Total>(
  { database }: Reader,
  metrics: readonly Metric[],
  { subject, first = -1e6, last = 1e7 }: Filter,
  ...by: By[]
) {
  const rows = await database.query<(Pick<Total, By> & { value: number })[]>`
    SELECT ${Prisma.raw(by.map((name) => `${COLUMNS[name]} AS "${name}"`).join())}, sum(value)::float8 AS value
    FROM analytics_totals WHERE metric = ANY (${metrics}::text[]) AND day BETWEEN ${first}::int AND ${last}::int
      ${subject === undefined ? Prisma.empty : Prisma.sql`AND subject = ${subject}`}
    GROUP BY ${Prisma.raw(by.map((_, place) => place + 1).join())}`;
  const values = new Map(rows.map((row) => [by.map((name) => row[name]).join('\n'), row.value]));
  return {
    rows,
    get: (...key: (string | number)[]) => values.get(key.join('\n')) ?? 0,
    distinct: <Name extends By>(name: Name) => [...new Set(rows.map((row) => row[name]))],
  };
}

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
