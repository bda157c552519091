// What the pages of analytics share.
import { Badge, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DayStatus } from '#plugins/contracts';
import { time } from '../format.js';
import { Figure, Loaded, Page } from '../parts/layout.js';
import { useParameter } from '../parts/table.js';

export const REPORT_OPTIONS = { everyMs: 15_000, keep: true };

const SPANS = Object.entries({ '7 days': 7, '30 days': 30, '90 days': 90, '1 year': 365 });
/** The rollup is always a few seconds behind. */
const LATE_MS = 60_000;

export const STATUS_TEXTS: Record<DayStatus, string> = {
  complete: '',
  open: 'not over',
  pending: 'not rolled up yet',
  partial: 'counted in part',
  unmeasured: 'not counted',
};

export interface Day {
  readonly date: string;
  readonly status: DayStatus;
}

const inUtc = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (date: string) => format.format(new Date(date));
};

export const shortDate = inUtc({ day: 'numeric', month: 'short' });
export const fullDate = inUtc({ dateStyle: 'medium' });
export const monthName = inUtc({ month: 'short', year: 'numeric' });

export const total = <Row,>(rows: readonly Row[], amountOf: (row: Row) => number) =>
  rows.reduce((sum, row) => sum + amountOf(row), 0);

/** How many days a page shows, and the control that changes it. */
export function useSpan(otherwise = 30): [number, ReactNode] {
  const [days, setDays] = useParameter('days', `${otherwise}`);
  const data = SPANS.map(([label, value]) => ({ label, value: `${value}` }));
  return [+days, <SegmentedControl size="xs" aria-label="Time shown" data={data} value={days} onChange={setDays} />];
}

interface Props<Data> {
  title: string;
  query: UseQueryResult<Data>;
  actions?: ReactNode;
  children: (data: Data) => ReactNode;
}

/** A page that says how current its figures are. */
export function ReportPage<Data extends { now: string; rolledUpTo: string }>({
  query,
  children,
  ...page
}: Props<Data>) {
  const { data, isPlaceholderData } = query;
  const isLate = data && Date.parse(data.now) - Date.parse(data.rolledUpTo) > LATE_MS;
  const note = data && (
    <Text size="sm" c={isLate ? 'yellow' : 'dimmed'}>
      {isLate ? 'The rollup is behind, at' : 'Up to'} {time(data.rolledUpTo)}. Days are in UTC.
    </Text>
  );
  return (
    <Page {...page} note={note}>
      <div className="report" aria-busy={isPlaceholderData}>
        <Loaded query={query}>{children}</Loaded>
      </div>
    </Page>
  );
}

export const Figures = ({ values }: { values: Record<string, ReactNode> }) => (
  <SimpleGrid cols={{ base: 2, sm: Object.keys(values).length }} spacing="xs">
    {Object.entries(values).map(([label, value]) => (
      <Figure key={label} label={label}>
        <span style={{ whiteSpace: 'normal' }}>{value}</span>
      </Figure>
    ))}
  </SimpleGrid>
);

export const DayName = ({ date, status }: Day) => (
  <span style={{ whiteSpace: 'nowrap' }}>
    {fullDate(date)}
    {status !== 'complete' && (
      <Badge ml="xs" size="xs" variant="light" color="yellow" tt="none" miw="max-content">
        {STATUS_TEXTS[status]}
      </Badge>
    )}
  </span>
);

export const Footnote = ({ children }: { children: ReactNode }) => (
  <Text size="xs" c="dimmed" mt="xs">
    {children}
  </Text>
);
