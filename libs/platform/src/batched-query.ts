import { type Database, Prisma, sqlState } from '#store';
import { Batcher } from './batcher.js';

const CALLS_PER_QUERY = 200;
const CAST = /^::(\w+(?:\[\])?)/;

type Calls = Batcher<unknown[], Promise<object[]>>;

/** For each database, by their SQL. */
const batchers = new WeakMap<Database, Map<string, Calls>>();

/** `pieces` is a query's text, split at its values. Each call gives those values, and gets its own rows. */
function batcherFor(database: Database, pieces: readonly string[]): Calls {
  const columns = pieces.slice(1).map((next, n) => `"${n}" ${CAST.exec(next)?.[1] ?? 'text'}`);
  const query = pieces.reduce((text, piece, n) => `${text}batch."${n - 1}"${piece}`);
  // OFFSET 0 keeps it one probe for each call, where the planner might otherwise hash a whole table.
  const rest = Prisma.raw(
    `batch (${['batch_place int', ...columns].join()}), LATERAL (SELECT * FROM (${query}) q OFFSET 0) found`,
  );

  async function readAll(calls: unknown[][]): Promise<object[][]> {
    const json = JSON.stringify(calls.map((values, place) => Object.assign({ batch_place: place }, values)));
    const rows = await database.query<{ batch_place: number }[]>`
      SELECT batch_place, found.* FROM json_to_recordset(${json}::json) ${rest}`;
    const results = calls.map((): object[] => []);
    for (const { batch_place: place, ...row } of rows) results[place]!.push(row);
    return results;
  }

  async function send(calls: unknown[][]): Promise<Promise<object[]>[]> {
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
    return (await bySql.get(text)!.add(values)) as Rows;
  };
}
