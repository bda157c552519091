import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import pg from 'pg';
import seedrandom from 'seedrandom';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Prisma } from '#store';
import { encodeColumn, selectColumns } from '../src/commit/columns.js';
import { serialise, writer } from '../src/commit/writer.js';
import { ids, UNSTORABLE, useWorld } from './purses.js';

const world = useWorld();

/** Holds up every commit until the returned function is called. */
async function blockCommits() {
  const client = new pg.Client(world.url);
  await client.connect();
  await client.query('BEGIN; LOCK purses IN SHARE MODE');
  return () => client.end();
}

const blocked = () =>
  vi.waitUntil(
    async () => (await world.database.$queryRaw`SELECT 1 FROM pg_locks WHERE NOT granted`).length > 0,
    30_000,
  );

test('nothing is acknowledged, shown or pushed before its commit', async () => {
  const node = await world.node();
  const [id] = ids(1);
  const seen = [];
  await node.bus.subscribe(id, { receive: () => seen.push('push'), resume() {} });
  const unblock = await blockCommits();
  const write = node.send(id, 'add', 5).finally(() => seen.push('reply'));
  const read = node.send(id, 'coins').finally(() => seen.push('read'));
  await blocked();
  expect(seen).toEqual([]);
  await unblock();
  expect([await write, await read, await world.stored(id)]).toEqual([5, 5, 5]);
  expect(seen).toContain('push');
});

test('writes that arrive during a commit share the next one', async () => {
  const node = await world.node();
  const all = ids(300);
  await Promise.all(all.map((id) => node.send(id, 'coins')));
  await Promise.all(all.flatMap((id) => [node.send(id, 'add', 1), node.send(id, 'add', 2)]));
  const [row] = await world.database.$queryRaw`
    SELECT count(DISTINCT xmin::text)::int AS commits, sum(coins)::int AS coins FROM purses`;
  expect(row).toEqual({ commits: 1, coins: 900 });
});

test('a write that PostgreSQL refuses fails alone, among actors and within one', async () => {
  const node = await world.node();
  const [bad, ...good] = ids(20);
  await Promise.all([bad, ...good].map((id) => node.send(id, 'coins')));
  const results = await Promise.allSettled([
    node.send(bad, 'add', 1),
    node.send(bad, 'crash'),
    node.send(bad, 'add', UNSTORABLE - 1),
    ...good.map((id) => node.send(id, 'add', 7)),
  ]);
  expect(results.map(({ value, reason }) => value ?? reason.code)).toEqual([
    1,
    'internal',
    'internal',
    ...good.map(() => 7),
  ]);
  expect([await node.send(bad, 'coins'), await world.stored(bad)]).toEqual([1, 1]);
});

test('an actor whose row has moved on reloads and decides again', async () => {
  const node = await world.node();
  const [id] = ids(1);
  await node.send(id, 'add', 10);
  await world.database.$executeRaw`WITH spent AS (UPDATE purses SET coins = 3) UPDATE actors SET version = version + 1`;
  await expect(node.send(id, 'add', -10)).rejects.toMatchObject({ code: 'insufficient_holdings' });
  expect(await node.send(id, 'add', 1)).toBe(4);
});

test('when the answer to a commit is lost, the caller is told so, and a key makes it exact', async () => {
  const target = new pg.Client(world.url);
  let cutNext = false;
  const proxy = createServer((near) => {
    const far = target.host.startsWith('/')
      ? connect(`${target.host}/.s.PGSQL.${target.port}`)
      : connect(target.port, target.host);
    near.on('error', () => {}).pipe(far.on('error', () => {}));
    far.on('data', (bytes) => {
      if (!cutNext || !bytes.includes('lost')) return near.write(bytes);
      cutNext = false;
      near.destroy();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const url = `postgresql://${target.user}:${target.password}@127.0.0.1:${proxy.address().port}/${target.database}`;
  const node = await world.node({ url, leaseMs: 1000 });
  const [id] = ids(1);

  cutNext = true;
  await expect(node.send(id, 'add', 5)).rejects.toMatchObject({ code: 'outcome_unknown' });
  expect(await node.send(id, 'coins')).toBe(5);

  cutNext = true;
  expect(await node.send(id, 'add', 5, 'key')).toBe(10);
  expect([cutNext, await world.stored(id)]).toEqual([false, 10]);
  await node.stop();
  proxy.close();
});

test('a full mailbox refuses at once, and idle actors are dropped without loss', async () => {
  const node = await world.node({ capacity: 5 });
  const [busy, ...others] = ids(30);
  const results = await Promise.allSettled([
    ...Array.from({ length: 1030 }, () => node.send(busy, 'add', 5)),
    ...others.map((id) => node.send(id, 'add', 2)),
  ]);
  expect(results.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(6).fill('too_many_pending'));
  expect(node.host.loaded).toBe(5);
  expect(await node.send(busy, 'coins')).toBe(1024 * 5);
  expect(await node.send(others[0], 'coins')).toBe(2);
});

test.each([
  ['42703', 'internal'],
  ['P0001', 'internal'],
  ['57014', 'unavailable'],
])('a write that fails with SQLSTATE %s fails alone', async (state, code) => {
  await world.database.$executeRawUnsafe(`
    CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE SQLSTATE '${state}'; END $$`);
  await world.database.$executeRawUnsafe(`
    CREATE OR REPLACE TRIGGER refuse BEFORE INSERT ON purses FOR EACH ROW WHEN (NEW.coins = 777) EXECUTE FUNCTION refuse()`);
  const node = await world.node();
  const [bad, ...good] = ids(20);
  await Promise.all([bad, ...good].map((id) => node.send(id, 'coins')));
  const results = await Promise.allSettled([
    node.send(bad, 'add', 1),
    node.send(bad, 'add', 776),
    ...good.map((id) => node.send(id, 'add', 7)),
  ]);
  expect(results.map(({ value, reason }) => value ?? reason.code)).toEqual([1, code, ...good.map(() => 7)]);
});

test("a lock on one row holds up no other actor's writes", async () => {
  const node = await world.node();
  const [locked, ...others] = ids(20);
  await Promise.all([locked, ...others].map((id) => node.send(id, 'add', 1)));
  const client = new pg.Client(world.url);
  await client.connect();
  await client.query(`BEGIN; SELECT FROM purses WHERE id = '${locked}' FOR UPDATE`);
  const held = node.send(locked, 'add', 1);
  for (const coins of [2, 3]) {
    expect(await Promise.all(others.map((id) => node.send(id, 'add', 1)))).toEqual(others.map(() => coins));
  }
  await client.end();
  expect(await held).toBe(2);
});

test('a hook that throws, or a reply that is no JSON, spoils nothing else', async () => {
  const node = await world.node();
  const [id] = ids(1);
  const pushed = [];
  await node.bus.subscribe(id, { receive: (pushes) => pushed.push(...pushes.map(({ data }) => data)), resume() {} });
  const results = await Promise.allSettled([
    node.send(id, 'addWithBadHook', 5),
    node.send(id, 'replyBigInt', {}, 'key'),
    node.send(id, 'add', 1),
  ]);
  expect(results.map(({ value, reason }) => value ?? reason.code)).toEqual([5, 'internal', 6]);
  expect([pushed, await world.stored(id)]).toEqual([[5, 6], 6]);
});

test('a slow lookup in a queue of its own holds up that queue alone', async () => {
  const node = await world.node();
  const [id] = ids(1);
  let finish;
  const slow = node.send(id, 'addSlowly', { amount: 10, until: new Promise((resolve) => (finish = resolve)) });
  const next = node.send(id, 'addSlowly', { amount: 100 });
  expect([await node.send(id, 'add', 1), await node.send(id, 'coins')]).toEqual([1, 1]);
  finish();
  expect([await slow, await next]).toEqual([11, 111]);
});

/** Sends rows as a commit does, and returns what a writer's SQL would see. */
async function readBack(columns, rows) {
  const [id] = ids(1);
  const [[compiled, cells]] = serialise(id, rows.map(writer({ columns, sql: () => '' })));
  const client = new pg.Client(world.url);
  await client.connect();
  onTestFinished(() => client.end());
  const parameters = compiled.columns.map((_, index, all) => encodeColumn(cells, index, all.length));
  const result = await client.query(selectColumns(compiled.columns, 1), parameters);
  return result.rows.flatMap(({ actor, ...row }) => (actor === id ? row : []));
}

test('any text reaches PostgreSQL as it is: alone, in a list and in JSON', async () => {
  const random = seedrandom('cells');
  const pieces = ['"', '\\', ',', '{', '}', 'NULL', ' ', '\n', "'", 'é', '公会', '🛡️', '\\u0041', ''];
  const text = () => Array.from({ length: random() * 6 }, () => pieces[Math.floor(random() * pieces.length)]).join('');
  const rows = Array.from({ length: 300 }, (_, n) => ({
    plain: n % 9 ? text() : null,
    list: Array.from({ length: n % 4 }, text),
    json: n % 2 ? text() : { [text()]: [text(), null] },
    amount: Number.MAX_SAFE_INTEGER - n,
    at: new Date(random() * 4e12),
    flag: n % 3 === 0,
  }));
  const columns = {
    plain: 'text',
    list: 'text[]',
    json: 'jsonb',
    amount: 'bigint',
    at: 'timestamptz',
    flag: 'boolean',
  };
  expect(await readBack(columns, rows)).toEqual(rows.map((row) => ({ ...row, amount: `${row.amount}` })));
  await expect(readBack(columns, [{ plain: 'half \ud83d' }])).rejects.toThrow('well-formed');
});

test.each([
  ['varchar(3)', 'not cut short', 'not cut short'],
  ['CHAR(2)[]', ['not cut short'], ['not cut short']],
  ['bytea', Buffer.from([0, 92, 255]), Buffer.from([0, 92, 255])],
  ['numeric', new Prisma.Decimal('1.50000000000000000001'), '1.50000000000000000001'],
  ['text', { a: 1 }, '{"a":1}'],
  ['float8', Infinity, Infinity],
  ['jsonb[]', ['1', 'word', { a: '"' }, undefined], ['1', 'word', { a: '"' }, null]],
  ['int[][]', [[1], [null]], [[1], [null]]],
  ['jsonb', () => {}, null],
])('a value keeps its meaning in a column of type %s', async (type, value, stored) => {
  expect(await readBack({ value: type }, [{ value }])).toEqual([{ value: stored }]);
});

test('NaN is refused even by a column that could store it', async () => {
  await expect(readBack({ value: 'float8' }, [{ value: NaN }])).rejects.toThrow('NaN');
});
