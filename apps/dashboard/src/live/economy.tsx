import { NativeSelect } from '@mantine/core';
import { analyticsContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { compact, number, percent, signed, words } from '../format.js';
import { useAssets } from '../parts/assets.js';
import { Bar } from '../parts/bars.js';
import { COLORS } from '../parts/chart.js';
import { Empty, Panel } from '../parts/layout.js';
import { DataTable, useParameter } from '../parts/table.js';
import { DayChart } from './day-chart.js';
import { DayTable } from './day-table.js';
import { Figures, Footnote, monthName, REPORT_OPTIONS, ReportPage, total, useSpan } from './report.js';

const { economy } = analyticsContract.operations;

type Report = OutputOf<typeof economy>;
type Reason = Report['reasons'][number];

const FLOW_COLORS = { sources: COLORS.blue, sinks: COLORS.orange };

function Reasons({ flow, reasons, months }: Report & { flow: keyof typeof FLOW_COLORS }) {
  const rows = reasons.filter((row) => row[flow] > 0).sort((a, b) => b[flow] - a[flow]);
  const all = total(rows, (row) => row[flow]);
  const first = months.findIndex((_, place) =>
    reasons.some((row) => row.months[place]!.sources + row.months[place]!.sinks > 0),
  );
  const byMonth = months.map(
    (month, place) => [`${monthName(month)}#`, (row: Reason) => compact(row.months[place]![flow])] as const,
  );
  return (
    <Panel title={words(flow)} note="by reason and month">
      <DataTable
        rows={rows}
        empty="There were none in this time."
        columns={{
          Reason: ({ reason }) => (
            <span title={reason} style={{ whiteSpace: 'nowrap' }}>
              {words(reason)}
            </span>
          ),
          'Total#': (row) => number(row[flow]),
          'Share#': (row) => percent(row[flow] / all),
          '(Bar)': (row) => <Bar to={row[flow] / all} color={FLOW_COLORS[flow]} />,
          ...Object.fromEntries(byMonth.slice(first)),
        }}
      />
    </Panel>
  );
}

function Flows({ name, ...report }: Report & { name: string }) {
  const { days } = report;
  const [sources, sinks] = [total(days, (day) => day.sources), total(days, (day) => day.sinks)];
  return (
    <>
      <Figures
        values={{
          'Came in': number(sources),
          'Went out': number(sinks),
          Net: signed(sources - sinks),
          'Sinks, as a share of sources': sources > 0 ? percent(sinks / sources) : '–',
        }}
      />
      <Panel title={name} note="a day">
        <DayChart
          days={days}
          series={[
            { label: 'Sources', color: FLOW_COLORS.sources, values: days.map((day) => day.sources) },
            { label: 'Sinks', color: FLOW_COLORS.sinks, values: days.map((day) => -day.sinks || 0) },
            { label: 'Net', color: '#dde1e8', values: days.map((day) => day.sources - day.sinks), isLine: true },
          ]}
        />
      </Panel>
      <Reasons flow="sources" {...report} />
      <Reasons flow="sinks" {...report} />
      <DayTable
        days={days}
        columns={{
          'Sources#': (day) => number(day.sources),
          'Sinks#': (day) => number(day.sinks),
          'Net#': (day) => signed(day.sources - day.sinks),
        }}
      />
      <Footnote>
        Goods that only change hands are left out. The first and the last month hold only the days that are shown.
        Shaded days are not complete.
      </Footnote>
    </>
  );
}

const kindOf = (asset: string) => (asset.includes(':') ? `${words(asset.split(':')[0]!)}s` : 'Currencies');

export function Economy() {
  const [days, spanPicker] = useSpan(90);
  const [chosen, setAsset] = useParameter('asset');
  const query = useRead(economy, { days, asset: chosen || undefined }, REPORT_OPTIONS);
  const { nameOf } = useAssets();
  const { asset: shown, assets = [] } = query.data ?? {};
  const all = [...new Set([...assets, shown ?? ''])];
  const picker = shown && (
    <NativeSelect
      size="xs"
      aria-label="Asset"
      data={Array.from(new Set(all.map(kindOf)), (group) => ({
        group,
        items: all.filter((one) => kindOf(one) === group).map((value) => ({ value, label: nameOf(value) })),
      }))}
      value={chosen || shown}
      onChange={({ target }) => setAsset(target.value)}
    />
  );
  return (
    <ReportPage
      title="Economy"
      query={query}
      actions={
        <>
          {picker}
          {spanPicker}
        </>
      }
    >
      {(report) =>
        report.asset ? (
          <Flows {...report} name={nameOf(report.asset)} />
        ) : (
          <Empty>Nothing has entered the game yet.</Empty>
        )
      }
    </ReportPage>
  );
}
