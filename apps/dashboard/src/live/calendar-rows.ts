// The calendar's rows: what the live release schedules, and the releases themselves.
import type { eventsContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import type { admin } from '#protocol/admin';
import { short } from '../format.js';
import { COLORS } from '../parts/chart.js';

export type Entries = OutputOf<typeof eventsContract.operations.calendar>['entries'];
export type Schedule = OutputOf<typeof admin.getSchedule>;

export const KIND_COLORS = {
  release: COLORS.red,
  event: COLORS.orange,
  overlay: COLORS.blue,
  pass: COLORS.violet,
  experiment: COLORS.teal,
  raid: '#f783ac',
  leaderboard: '#a9e34b',
};

export interface Row {
  readonly kind: keyof typeof KIND_COLORS;
  readonly key: string;
  readonly name: string;
  readonly remark: string | null;
  readonly href?: string;
  /** More periods follow those that are listed. */
  readonly hasMore?: boolean;
  /** An open end is an infinity. A release's period has no length. */
  readonly periods: readonly { start: number; end: number }[];
}

export function rowsOf(entries: Entries, schedule: Schedule | undefined, from: number, until: number): Row[] {
  const { scheduled = [], held = [] } = schedule ?? {};
  const releases = [...scheduled, ...held].map((activation): Row => ({
    kind: 'release',
    key: `release ${activation.id}`,
    name: `Release ${short(activation.hash)}`,
    remark: 'because' in activation ? 'Held back' : `Scheduled by ${activation.by}`,
    href: `/releases/${activation.hash}`,
    periods: [{ start: Date.parse(activation.at), end: Date.parse(activation.at) }],
  }));
  return [
    ...releases.filter(({ periods }) => periods[0]!.start >= from && periods[0]!.start < until),
    ...entries.map(({ kind, id, name, requires, periods, hasMore }) => ({
      kind,
      key: `${kind} ${id}`,
      name,
      hasMore,
      remark: hasMore ? `Only its first ${periods.length} periods are shown` : requires,
      periods: periods.map(({ startsAt, endsAt }) => ({
        start: startsAt ? Date.parse(startsAt) : -Infinity,
        end: endsAt ? Date.parse(endsAt) : Infinity,
      })),
    })),
  ];
}

const minute = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

export const localTime = (time: number) => minute.format(time);

export function describePeriod({ start, end }: Row['periods'][number]): string {
  if (start === end) return localTime(start);
  const parts = [start > -Infinity && `from ${localTime(start)}`, end < Infinity && `until ${localTime(end)}`];
  return parts.filter(Boolean).join(' ') || 'always';
}
