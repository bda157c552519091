import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { batchedRead } from '../src/batched-read.js';

const [a, b, absent] = [randomUUID(), randomUUID(), randomUUID()];

/** A table in which `a` has two rows. Each query sees it as it was when the query began. */
function table() {
  const database = { rows: [a, b, a].map((id, value) => ({ id, value })), queries: [] };
  const read = batchedRead(async ({ rows, queries }, ids) => {
    queries.push(ids);
    await new Promise(setImmediate);
    return rows.filter(({ id }) => ids.includes(id));
  });
  return { database, valuesOf: async (...ids) => (await read(database, ids)).map(({ value }) => value) };
}

test('calls of one moment share a query, which no malformed id reaches, and each gets its own rows', async () => {
  const { database, valuesOf } = table();
  const answers = [valuesOf(a, a), valuesOf(b.toUpperCase(), 'nonsense'), valuesOf(absent, b), valuesOf()];
  expect(await Promise.all(answers)).toEqual([[0, 2], [1], [1], []]);
  expect(database.queries).toEqual([[a, b, absent]]);
});

test('a call does not join a query that has begun, which may not see what its caller has written', async () => {
  const { database, valuesOf } = table();
  const first = valuesOf(b);
  await new Promise(setImmediate);
  database.rows = [{ id: b, value: 9 }];
  expect(await Promise.all([first, valuesOf(b)])).toEqual([[1], [9]]);
});
