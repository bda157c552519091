import { Alert, Button, Text } from '@mantine/core';
import { eventsContract } from '#plugins/contracts';
import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { Empty, Failure, Loaded, Page, Panel, ToRelease } from '../parts/layout.js';
import { DataTable, useParameter } from '../parts/table.js';
import { KIND_COLORS, localTime, type Row, rowsOf } from './calendar-rows.js';
import { Timeline } from './timeline.js';

const WEEKS = 4;
const MOST_CHANGES = 30;
const READING = { everyMs: 30_000 };

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** The midnights of the weeks that are shown, from a Monday. */
function midnightsOf(weeksAhead: number): Date[] {
  const today = new Date();
  const monday = today.getDate() - ((today.getDay() + 6) % 7) + 7 * weeksAhead;
  return Array.from(
    { length: 7 * WEEKS + 1 },
    (_, day) => new Date(today.getFullYear(), today.getMonth(), monday + day),
  );
}

/** Where one period ends as the next begins, that is one change. */
function changesOf(row: Row) {
  if (row.kind === 'release') return [{ row, at: row.periods[0]!.start, what: 'Goes live' }];
  return row.periods.flatMap(({ start, end }, place) => [
    { row, at: start, what: row.periods[place - 1]?.end === start ? 'Renews' : 'Begins' },
    ...((row.periods[place + 1]?.start ?? (row.hasMore && end)) === end ? [] : [{ row, at: end, what: 'Ends' }]),
  ]);
}

function Changes({ rows, after, until }: { rows: Row[]; after: number; until: number }) {
  const changes = rows
    .flatMap(changesOf)
    .filter(({ at }) => at >= after && at < until)
    .sort((a, b) => a.at - b.at);
  return (
    <Panel title="Coming up" note={changes.length > MOST_CHANGES && `the first ${MOST_CHANGES} of ${changes.length}`}>
      <DataTable
        rows={changes.slice(0, MOST_CHANGES)}
        empty="Nothing more begins or ends in these weeks."
        columns={{
          When: ({ at }) => localTime(at),
          What: ({ row }) => (
            <>
              {row.name}{' '}
              <Text span size="xs" c={KIND_COLORS[row.kind]}>
                {row.kind}
              </Text>
            </>
          ),
          Change: ({ what }) => what,
        }}
      />
    </Panel>
  );
}

export function Calendar() {
  const [parameter, setWeeks] = useParameter('weeks');
  const weeks = Math.trunc(+parameter) % 1000 || 0;
  const midnights = midnightsOf(weeks);
  const [from, until] = [+midnights[0]!, +midnights.at(-1)!];
  // The extra day makes up for one of 25 hours.
  const query = useRead(
    eventsContract.operations.calendar,
    { from: new Date(from).toISOString(), days: 7 * WEEKS + 1 },
    READING,
  );
  const schedule = useRead(admin.getSchedule, {}, READING);
  const [next] = (schedule.data?.scheduled ?? [])
    .filter(({ at }) => Date.parse(at) < until)
    .sort((a, b) => a.at.localeCompare(b.at));
  const actions = Object.entries({ Earlier: weeks - WEEKS, Today: 0, Later: weeks + WEEKS }).map(([label, to]) => (
    <Button key={label} size="xs" variant="default" onClick={() => setWeeks(to ? `${to}` : null)}>
      {label}
    </Button>
  ));
  const note = (
    <Text size="sm" c="dimmed">
      In your time zone, {dates.resolvedOptions().timeZone}
    </Text>
  );
  return (
    <Page title="Calendar" note={note} actions={actions}>
      {schedule.error && <Failure error={schedule.error} note="Scheduled releases may be missing." />}
      {next && (
        <Alert p="xs">
          This is the live release's calendar. From {localTime(Date.parse(next.at))} on, release{' '}
          <ToRelease hash={next.hash} /> may change it.
        </Alert>
      )}
      <Loaded query={query}>
        {({ entries, now }) => {
          const rows = rowsOf(entries, schedule.data, from, until);
          return (
            <>
              <Panel
                title={dates.formatRange(from, until - 1)}
                note={weeks < 0 && 'as the live release has it; an earlier one may have differed'}
              >
                {rows.length > 0 ? (
                  <Timeline rows={rows} midnights={midnights} now={Date.parse(now)} />
                ) : (
                  <Empty>Nothing is scheduled in these weeks.</Empty>
                )}
              </Panel>
              <Changes rows={rows} after={Math.max(from, Date.parse(now))} until={until} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
