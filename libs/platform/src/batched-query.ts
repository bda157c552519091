import { type Database, Prisma, sqlState } from '#store';
import { Batcher } from './batcher.js';

const CALLS_PER_QUERY = 200;
const ARRAY_CAST = /^::\w+( precision)?\[\]/;

/** A call is the JSON of its values, by their places. */
type Calls = Batcher<string, Promise<object[]>>;

/** For each database, by their SQL. */
const batchers = new WeakMap<Database, Map<string, Calls>>();

/** `pieces` is a query's text, split at its values. Each call gives those values, and gets its own rows. */
function batcherFor(database: Database, pieces: readonly string[]): Calls {
  const columns = pieces.slice(1).map((next, n) => `"${n}" ${ARRAY_CAST.test(next) ? 'text[]' : 'text'}`);
  const query = pieces.reduce((text, piece, n) => `${text}batch."${n - 1}"${piece}`);
  // OFFSET 0 keeps it one probe for each call, where the planner might otherwise hash a whole table.
  const found = Prisma.raw(`LATERAL (SELECT * FROM (${query}) q OFFSET 0) found`);
  const shape = Prisma.raw(columns.join() || 'unused text');

  async function readAll(calls: string[]): Promise<object[][]> {
    const rows = await database.query<{ batch_place: number }[]>`
      SELECT batch.ordinality::int - 1 AS batch_place, found.*
      FROM ROWS FROM (json_to_recordset(${`[${calls.join()}]`}::json) AS (${shape})) WITH ORDINALITY batch, ${found}`;
    const results = calls.map((): object[] => []);
    for (const { batch_place: place, ...row } of rows) results[place]!.push(row);
    return results;
  }

  async function send(calls: string[]): Promise<Promise<object[]>[]> {
    try {
      return (await readAll(calls)).map((rows) => Promise.resolve(rows));
    } catch (error) {
      // One caller's malformed value must not fail the others.
      if (!sqlState(error)?.startsWith('22')) throw error;
      return calls.map(async (call) => (await readAll([call]))[0]!);
    }
  }

  return new Batcher(send, { most: CALLS_PER_QUERY });
}

/**
 * A tag like `database.query`, for reads of a few rows by an index. The calls that have the same SQL and come at the same
 * time share one statement. Each value must be fit for JSON, and is text unless a cast follows it, as in `${id}::uuid`.
 * A read begins after its call, so it sees all that was committed before.
 */
export function batched(database: Database) {
  return async <Rows extends object[]>(strings: TemplateStringsArray, ...parts: unknown[]): Promise<Rows> => {
    const { strings: pieces, text, values } = Prisma.sql(strings, ...parts);
    if (!batchers.has(database)) batchers.set(database, new Map());
    const bySql = batchers.get(database)!;
    if (!bySql.has(text)) bySql.set(text, batcherFor(database, pieces));
    return (await bySql.get(text)!.add(JSON.stringify(Object.fromEntries(values.entries())))) as Rows;
  };
}
