import { type Database, sqlState } from './database.js';

const DISK_FULL = '53100';
/** Reaching the operator's `temp_file_limit` does not mean that the disk is full. */
const TEMPORARY_FILES_LIMITED = '53400';

/**
 * Throws the reason why the database can store nothing more. A small write proves little, since it fits into a page and
 * a log file that already exist. So this makes a query spill about 140 kB to a temporary file, which needs new space.
 */
export async function requireWritable(database: Database): Promise<void> {
  const [{ readOnly }] = await database.$queryRaw<[{ readOnly: boolean }]>`
    SELECT current_setting('transaction_read_only')::boolean AS "readOnly" FROM deployment`;
  if (readOnly) throw new Error('PostgreSQL is read-only.');
  try {
    await database.$queryRaw`
      SELECT count(*)::int FROM generate_series(1, 10000 + 0 * length(set_config('work_mem', '64kB', true)))`;
  } catch (cause) {
    if (sqlState(cause) === DISK_FULL) throw new Error("PostgreSQL's disk is full.", { cause });
    if (sqlState(cause) !== TEMPORARY_FILES_LIMITED) throw cause;
  }
}
