// The rollup follows the game a few seconds behind, so a day's end has no work of its own.
import type { Chore, ChoreContext, Database } from '#server';
import { Visits } from '../collect/visits.js';
import type { Contract } from '../contract/index.js';
import { rollUpFacts } from './facts.js';
import { rollUpLedger } from './ledger.js';
import { Totals } from './totals.js';

/** The time of the earliest thing that waits to be rolled up, if any does. Both tables are close to the order of time. */
export async function earliestWaiting(database: Database): Promise<number | null> {
  const [{ at }] = await database.query<[{ at: number | null }]>`
    SELECT min(at) AS at FROM (
      (SELECT (fact ->> 'at')::float8 AS at FROM analytics_facts ORDER BY id LIMIT 100)
      UNION ALL (SELECT extract(epoch FROM at)::float8 * 1000 FROM ledger
        WHERE position > (SELECT ledger_position FROM analytics_progress) ORDER BY position LIMIT 100)) waiting`;
  return at;
}

/** Gives whether there is more to do. There is not while another process is at it. */
const rollUpBatch = (server: ChoreContext<Contract>, ledgerEnd: number) =>
  server.database.$transaction(async (transaction) => {
    const [progress] = await transaction.$queryRaw<{ position: number }[]>`
      SELECT ledger_position::float8 AS position FROM analytics_progress FOR UPDATE SKIP LOCKED`;
    if (!progress) return false;
    const totals = new Totals();
    const hasMoreFacts = await rollUpFacts(server, transaction, totals);
    const hasMoreLedger = await rollUpLedger(transaction, totals, progress.position, ledgerEnd);
    await totals.save(transaction);
    return hasMoreFacts || hasMoreLedger;
  });

export const rollUp: Chore<Contract> = {
  everyMs: 3000,
  async run(server) {
    await server.inject(Visits).save(server.database);
    if ((await earliestWaiting(server.database)) === null) return;
    const ledgerEnd = await server.ledgerEnd();
    while (!server.signal.aborted && (await rollUpBatch(server, ledgerEnd)));
  },
};
