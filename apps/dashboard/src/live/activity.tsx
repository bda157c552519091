import { SimpleGrid } from '@mantine/core';
import { analyticsContract } from '#plugins/contracts';
import { useRead } from '../api.js';
import { number, percent } from '../format.js';
import { COLORS } from '../parts/chart.js';
import { Panel } from '../parts/layout.js';
import { DayChart } from './day-chart.js';
import { DayTable } from './day-table.js';
import { Figures, Footnote, REPORT_OPTIONS, ReportPage, total, useSpan } from './report.js';

const count = (value: number | null | undefined) => (typeof value === 'number' ? number(value) : '–');

export function Activity() {
  const [span, spanPicker] = useSpan();
  const query = useRead(analyticsContract.operations.players, { days: span }, REPORT_OPTIONS);
  return (
    <ReportPage title="Daily players" query={query} actions={spanPicker}>
      {({ days }) => {
        const today = days.at(-1)!;
        const valuesOf = (key: 'new' | 'active' | 'weekly' | 'monthly') => days.map((day) => day[key]);
        return (
          <>
            <Figures
              values={{
                'Active today, so far': count(today.active),
                'Active in 7 days': count(today.weekly),
                'Active in 30 days': count(today.monthly),
                [`New in ${days.length} days`]: number(total(days, (day) => day.new)),
              }}
            />
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Panel title="Active and new" note="guilds a day">
                <DayChart
                  days={days}
                  series={[
                    { label: 'Active', color: COLORS.blue, values: valuesOf('active') },
                    { label: 'New', color: COLORS.teal, values: valuesOf('new') },
                  ]}
                />
              </Panel>
              <Panel title="Weekly and monthly" note="guilds that were active in the 7 and 30 days up to each day">
                <DayChart
                  days={days}
                  series={[
                    { label: 'Monthly', color: COLORS.violet, values: valuesOf('monthly'), isLine: true },
                    { label: 'Weekly', color: COLORS.blue, values: valuesOf('weekly'), isLine: true },
                  ]}
                />
              </Panel>
            </SimpleGrid>
            <DayTable
              days={days}
              columns={{
                'Active#': (day) => count(day.active),
                'New#': (day) => number(day.new),
                'Weekly#': (day) => count(day.weekly),
                'Monthly#': (day) => count(day.monthly),
                'Active, as a share of monthly#': ({ active, monthly }) =>
                  active !== null && monthly ? percent(active / monthly) : '–',
              }}
            />
            <Footnote>
              A guild is active on the day of its founding, and on each day on which its player makes a request. Shaded
              days are not complete. A dash means that the figure reaches back to before counting began.
            </Footnote>
          </>
        );
      }}
    </ReportPage>
  );
}
