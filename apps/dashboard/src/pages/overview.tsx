import { SegmentedControl, NativeSelect, SimpleGrid, Text } from '@mantine/core';
import type { OutputOf } from '#protocol';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { signed, words } from '../format.js';
import { DivergingBar } from '../parts/bars.js';
import { Chart, COLORS } from '../parts/chart.js';
import { Empty, Loaded, Page, Panel } from '../parts/layout.js';
import { DataTable, useParameter } from '../parts/table.js';
import { Attention } from './attention.js';
import { Health } from './health.js';

type Figures = OutputOf<typeof admin.getOverview>;

const SPANS = Object.entries({ '5 min': 5, '15 min': 15, '1 hour': 60, '6 hours': 360, '1 day': 1440 }).map(
  ([label, minutes]) => ({ label, value: `${minutes}` }),
);

const { blue, orange, teal, red, violet } = COLORS;

const CHARTS: {
  title: string;
  note?: string;
  lines: [string, Exclude<keyof Figures, 'currencies' | 'health'>, string][];
}[] = [
  {
    title: 'Players online',
    lines: [
      ['Active', 'activePlayers', blue],
      ['Sockets', 'sockets', teal],
    ],
  },
  {
    title: 'Battles',
    note: 'a second',
    lines: [
      ['Settled', 'battlesPerSecond', teal],
      ['Failed', 'failuresPerSecond', red],
    ],
  },
  {
    title: 'Requests',
    note: 'a second',
    lines: [
      ['All', 'requestsPerSecond', violet],
      ['Errors', 'errorsPerSecond', red],
    ],
  },
  {
    title: 'Latency',
    note: 'milliseconds',
    lines: [
      ['Median', 'medianMs', blue],
      ['99%', 'slowMs', orange],
    ],
  },
  { title: 'Queue depth', note: 'battles', lines: [['Waiting', 'queueDepth', blue]] },
  { title: 'Queue age', note: 'seconds', lines: [['Oldest', 'queueAgeSeconds', orange]] },
];

function Economy({ times, currencies }: Figures) {
  const [id, setId] = useParameter('currency', 'gold');
  const currency = currencies.find((other) => other.id === id) ?? currencies[0];
  if (!currency)
    return (
      <Panel title="Sources and sinks">
        <Empty>No currency changed hands in this time.</Empty>
      </Panel>
    );
  const { sourcesPerMinute, sinksPerMinute, reasons } = currency;
  const most = Math.max(...reasons.map(({ amount }) => Math.abs(amount)));
  const picker = (
    <NativeSelect
      size="xs"
      aria-label="Currency"
      data={currencies.map((one) => one.id)}
      value={currency.id}
      onChange={({ target }) => setId(target.value)}
    />
  );
  return (
    <Panel
      title="Sources and sinks"
      note={`a minute; net ${signed(reasons.reduce((sum, { amount }) => sum + amount, 0))} in this time`}
      actions={picker}
    >
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <Chart
          times={times}
          lines={[
            { label: 'Sources', color: blue, values: sourcesPerMinute },
            { label: 'Sinks', color: orange, values: sinksPerMinute },
          ]}
        />
        <DataTable
          rows={reasons}
          empty=""
          columns={{
            Reason: ({ reason }) => words(reason),
            'Amount#': ({ amount }) => signed(amount),
            '(Share)': ({ amount }) => <DivergingBar value={amount} most={most} />,
          }}
        />
      </SimpleGrid>
    </Panel>
  );
}

export function Overview() {
  const [minutes, setMinutes] = useParameter('minutes', '5');
  const query = useRead(
    admin.getOverview,
    { minutes: +minutes },
    { everyMs: +minutes > 60 ? 30_000 : 2500, keep: true },
  );
  return (
    <Page
      title="Overview"
      note={
        <Text size="sm" c="dimmed">
          All processes, every five seconds
        </Text>
      }
      actions={
        <SegmentedControl size="xs" aria-label="Time shown" data={SPANS} value={minutes} onChange={setMinutes} />
      }
    >
      <Attention />
      <Loaded query={query}>
        {(figures) => (
          <>
            <Health {...figures.health} />
            <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
              {CHARTS.map(({ lines, ...heading }) => (
                <Panel key={heading.title} {...heading}>
                  <Chart
                    times={figures.times}
                    lines={lines.map(([label, key, color]) => ({ label, color, values: figures[key] }))}
                  />
                </Panel>
              ))}
            </SimpleGrid>
            <Economy {...figures} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
