import { admin } from '#protocol/admin';
import { useRead } from '../api.js';
import { number } from '../format.js';
import { Loaded, Page, Panel } from '../parts/layout.js';
import { DataTable, PagedTable } from '../parts/table.js';
import { PARTIES, Retry } from './battles.js';
import { Parked } from './parked.js';

export function Queues() {
  const query = useRead(admin.listQueues, {}, { everyMs: 2000 });
  return (
    <Page title="Queues">
      <Loaded query={query}>
        {({ backend, queues, messages }) => (
          <Panel title={`Jobs in ${backend}`} note={`Messages under way between actors: ${number(messages)}`}>
            <DataTable
              rows={queues}
              empty=""
              columns={{
                Queue: ({ name }) => name,
                'Battles to fight#': ({ battles }) => number(battles),
                'Oldest#': ({ oldestAt }) =>
                  oldestAt ? `${number(Math.max(0, query.dataUpdatedAt - Date.parse(oldestAt)) / 1000)} s` : '–',
                'Jobs waiting#': ({ jobs }) => (jobs ? number(jobs.waiting) : 'Redis is away'),
                'Jobs running#': ({ jobs }) => (jobs ? number(jobs.active) : '–'),
              }}
            />
          </Panel>
        )}
      </Loaded>
      <Parked />
      <Panel title="Failed battles" note="Their cost has been refunded.">
        <PagedTable
          operation={admin.listBattles}
          input={{ status: 'failed' }}
          everyMs={10_000}
          empty="No battle has failed."
          columns={{ ...PARTIES, Cause: ({ failure }) => failure, '(Retry)': (battle) => <Retry {...battle} /> }}
        />
      </Panel>
    </Page>
  );
}
