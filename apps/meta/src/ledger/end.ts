import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '#store';

const POLL_MS = 20;
const MAX_POLLS = 100;

async function writersOfLedger(database: Database): Promise<string[]> {
  const locks = await database.query<{ id: string }[]>`
    SELECT virtualtransaction AS id FROM pg_locks
    WHERE database = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND relation = 'ledger'::regclass AND mode = 'RowExclusiveLock'`;
  return locks.map(({ id }) => id);
}

/**
 * A row takes its position before it commits, so a lower one may still appear. Its transaction has locked the table by
 * then, so it is enough to wait for those that hold the lock now. Unlike transaction ids, positions survive a restore.
 */
export async function ledgerEnd(database: Database): Promise<number> {
  // Prisma's `aggregate` would read the whole table, since its subquery keeps PostgreSQL from using the index.
  const [{ last }] = await database.query<
    [{ last: number }]
  >`SELECT coalesce(max(position), 0)::float8 AS last FROM ledger`;
  let awaited = await writersOfLedger(database);
  for (let polls = 0; awaited.length > 0; polls++) {
    if (polls === MAX_POLLS) throw new Error('A transaction that writes to the ledger has not ended.');
    await sleep(POLL_MS);
    const writers = await writersOfLedger(database);
    awaited = awaited.filter((id) => writers.includes(id));
  }
  return last;
}
