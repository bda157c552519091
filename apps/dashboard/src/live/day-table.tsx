import { Button } from '@mantine/core';
import { useState } from 'react';
import { Panel } from '../parts/layout.js';
import { type Columns, DataTable } from '../parts/table.js';
import { type Day, DayName } from './report.js';

const DAYS_AT_FIRST = 7;

/** The figures behind a page's charts, newest first. */
export function DayTable<Row extends Day>({ days, columns }: { days: readonly Row[]; columns: Columns<Row> }) {
  const [showsAll, setShowsAll] = useState(false);
  const toggle = days.length > DAYS_AT_FIRST && (
    <Button size="compact-xs" variant="default" onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Show a week' : `Show all ${days.length}`}
    </Button>
  );
  const rows = (showsAll ? days : days.slice(-DAYS_AT_FIRST)).toReversed();
  return (
    <Panel title="By day" actions={toggle}>
      <DataTable rows={rows} empty="" columns={{ Day: (day) => <DayName {...day} />, ...columns }} />
    </Panel>
  );
}
