import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { anyOf, Database, sqlState } from '#store';
import { createDatabase } from '#store/scratch';
import { batched } from '../src/batched-query.js';

const { url, close } = await createDatabase();
const database = new Database(url, { connections: 1 });
afterAll(() => database.$disconnect().then(close));

test('calls that come together share one statement, and each gets its own rows in their order', async () => {
  const countDown = (from) => batched(database)`
    SELECT n, now()::text AS at FROM generate_series(1, ${from}::int) n ORDER BY n DESC`;
  const results = await Promise.all([3, 0, 2, 3].map(countDown));
  expect(results.map((rows) => rows.map(({ n }) => n))).toEqual([[3, 2, 1], [], [2, 1], [3, 2, 1]]);
  expect(new Set(results.flat().map(({ at }) => at)).size).toBe(1);
});

test('values arrive as they do in a plain query, and text stays text', async () => {
  const [id, at, text] = [randomUUID(), new Date(1_700_000_000_123), `"'); SELECT $1 \\ {a,b} 🏰`];
  const read = (tag) => tag`
    SELECT ${text} AS text, ${at}::timestamptz AS at, ${null}::int AS nothing, ${[text, 'NULL']}::text[] AS texts,
      ${'{"a":1}'}::jsonb AS parsed, ${0.5}::double precision AS half,
      ${id}::uuid = ${anyOf([id])} AS "isAmong", ${id}::uuid = ${anyOf([])} AS "isAmongNone"`;
  const expected = [
    { text, at, nothing: null, texts: [text, 'NULL'], parsed: { a: 1 }, half: 0.5, isAmong: true, isAmongNone: false },
  ];
  expect(await read(batched(database))).toEqual(expected);
  expect(await read(database.query.bind(database))).toEqual(expected);
});

test('a malformed value fails its own call alone', async () => {
  const id = randomUUID();
  const echo = (value) => batched(database)`SELECT ${value}::uuid AS id`.catch(sqlState);
  expect(await Promise.all([id, 'no id', 1n, id].map(echo))).toEqual([[{ id }], '22P02', undefined, [{ id }]]);
});
