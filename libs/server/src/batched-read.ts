import { Batcher } from '#platform/batcher';
import type { Database } from '#store';

const IDS_PER_QUERY = 1000;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

type Read<Row, Ids> = (database: Database, ids: Ids) => Promise<Row[]>;

/**
 * Makes one query of the reads by UUID that are wanted at the same time. Each row has the `id` for which it was read, and
 * must not be changed, since callers share it. A read begins after its call, so it sees all that was committed before.
 */
export function batchedRead<Row extends { readonly id: string }>(
  read: Read<Row, string[]>,
): Read<Row, readonly string[]> {
  const batchers = new WeakMap<Database, Batcher<string[], Row[]>>();

  async function readAll(database: Database, lists: string[][]): Promise<Row[][]> {
    const rowsOf = new Map(lists.flat().map((id): [string, Row[]] => [id, []]));
    for (const row of await read(database, [...rowsOf.keys()])) rowsOf.get(row.id)!.push(row);
    return lists.map((ids) => ids.flatMap((id) => rowsOf.get(id)!));
  }

  return async (database, given) => {
    // PostgreSQL would refuse the whole batch for one caller's malformed id.
    const ids = [...new Set(given.map((id) => id.toLowerCase()))].filter((id) => UUID.test(id));
    if (ids.length === 0) return [];
    if (!batchers.has(database)) {
      const limit = { most: IDS_PER_QUERY, weigh: ({ length }: string[]) => length };
      batchers.set(database, new Batcher((lists) => readAll(database, lists), limit));
    }
    return batchers.get(database)!.add(ids);
  };
}
