import { SegmentedControl, Table } from '@mantine/core';
import { analyticsContract } from '#plugins/contracts';
import type { OutputOf } from '#protocol';
import { useRead } from '../api.js';
import { number, percent } from '../format.js';
import { Empty, Panel } from '../parts/layout.js';
import { useParameter } from '../parts/table.js';
import { Figures, Footnote, fullDate, REPORT_OPTIONS, ReportPage, total, useSpan } from './report.js';

const { retention } = analyticsContract.operations;

type Cohort = OutputOf<typeof retention>['cohorts'][number];
type Returns = Cohort['returns'][number];

const GROUPINGS = ['day', 'week', 'month'] as const;

/** Each day's returns of all cohorts together, so that a cohort weighs as much as it has guilds. */
const together = (cohorts: Cohort[]): Returns[] =>
  cohorts[0]!.returns.map(({ day }, place) => {
    const cells = cohorts.map(({ returns }) => returns[place]!);
    const sum = (parts: Returns['unfinished'][]) => ({
      guilds: total(parts, ({ guilds }) => guilds),
      returned: total(parts, ({ returned }) => returned),
    });
    return { day, ...sum(cells), unfinished: sum(cells.map(({ unfinished }) => unfinished)) };
  });

function Cell({ unfinished, ...complete }: Returns) {
  const isComplete = complete.guilds > 0;
  const { guilds, returned } = isComplete ? complete : unfinished;
  if (guilds === 0) return <td />;
  const share = returned / guilds;
  // Most shares are small, and the root keeps their colours apart.
  const background = `rgb(34 139 230 / ${0.08 + 0.8 * Math.sqrt(share)})`;
  return (
    <td
      className={isComplete ? undefined : 'unfinished'}
      style={isComplete ? { background } : undefined}
      title={`${number(returned)} of ${number(guilds)}${isComplete ? '' : ' so far'}`}
    >
      {percent(share)}
    </td>
  );
}

const Row = ({ name, guilds, returns }: Omit<Cohort, 'date'> & { name: string }) => (
  <tr>
    <th scope="row">{name}</th>
    <th>{number(guilds)}</th>
    {returns.map((cell) => (
      <Cell key={cell.day} {...cell} />
    ))}
  </tr>
);

function Cohorts({ cohorts }: { cohorts: Cohort[] }) {
  const all = together(cohorts);
  const guilds = total(cohorts, (cohort) => cohort.guilds);
  const headline = all
    .filter(({ day }) => [1, 7, 30].includes(day))
    .map(({ day, guilds, returned }) => [`Day ${day}`, guilds > 0 ? percent(returned / guilds) : '–']);
  return (
    <>
      <Figures values={{ 'New guilds': number(guilds), ...Object.fromEntries(headline) }} />
      <Panel title="Cohorts" note="the share of guilds that were active on that very day after their founding">
        <Table.ScrollContainer minWidth={760} type="native">
          <table className="heat-map cohorts">
            <thead>
              <tr>
                <th scope="col">Founded from</th>
                <th scope="col">Guilds</th>
                {all.map(({ day }) => (
                  <th key={day} scope="col">
                    Day {day}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              <Row name="All" guilds={guilds} returns={all} />
              {cohorts.toReversed().map((cohort) => (
                <Row key={cohort.date} name={fullDate(cohort.date)} {...cohort} />
              ))}
            </tbody>
          </table>
        </Table.ScrollContainer>
        <Footnote>
          A share counts only the guilds for which that day is complete. A yellow one is of a day that is not over or
          not rolled up, and may still rise. An empty cell is still to come, or lies before counting began.
        </Footnote>
      </Panel>
    </>
  );
}

export function Retention() {
  const [days, spanPicker] = useSpan(90);
  const [chosen, setBy] = useParameter('by');
  const by = GROUPINGS.find((one) => one === chosen) ?? (days > 90 ? 'month' : days > 30 ? 'week' : 'day');
  const query = useRead(retention, { days, by }, REPORT_OPTIONS);
  const data = GROUPINGS.map((value) => ({ value, label: `By ${value}` }));
  const actions = (
    <>
      <SegmentedControl size="xs" aria-label="Cohorts" data={data} value={by} onChange={setBy} />
      {spanPicker}
    </>
  );
  return (
    <ReportPage title="Retention" query={query} actions={actions}>
      {({ cohorts }) =>
        cohorts.length > 0 ? <Cohorts cohorts={cohorts} /> : <Empty>No guild was founded in this time.</Empty>
      }
    </ReportPage>
  );
}
