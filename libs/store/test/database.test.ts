import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { Database, isOutage, Prisma, sqlState } from '#store';
import { createDatabase, freePort } from '#store/scratch';
import { query } from './support.js';

const { url, close } = await createDatabase();
const opened: Database[] = [];
afterAll(async () => {
  await Promise.all(opened.map((database) => database.$disconnect()));
  await close();
});

function open(options = {}, target = url) {
  opened.push(new Database(target, { connections: 1, ...options }));
  return opened.at(-1)!;
}

const stateOf = (call: Promise<unknown>) => call.then(() => 'no error', sqlState);

test("times mean the same instant whatever the database's time zone", async () => {
  const database = open({}, `${url}&options=${encodeURIComponent('-c TimeZone=Asia/Kathmandu')}`);
  const expiresAt = new Date('2030-06-01T12:00:00.123Z');
  await database.lease.create({ data: { expiresAt } });
  expect(await query(url, 'SELECT expires_at FROM leases')).toEqual([{ expires_at: expiresAt }]);
  expect(await database.lease.findFirst()).toMatchObject({ expiresAt });
});

test('query reads and writes values as Prisma does, in any time zone', async () => {
  vi.stubEnv('TZ', 'Pacific/Honolulu');
  onTestFinished(() => vi.unstubAllEnvs());
  const [database, at] = [open(), new Date('2030-06-01T02:00:00.120Z')];
  const columns = Prisma.sql`${at}::timestamptz AS at, ${at}::timestamp AS plain, ${at}::date AS day,
    '2030-06-01 02:00:00.123456'::timestamptz AS fine, '2030-06-01'::timestamptz AS whole, ${2n ** 60n}::bigint AS big,
    ${{ a: [1] }}::jsonb AS json, ${['a,"', 'b']}::text[] AS texts, ${undefined}::int AS none, ${1.5}::float8 AS half`;
  const rows = await database.query`SELECT ${columns}`;
  expect(rows).toEqual(await database.$queryRaw`SELECT ${columns}`);
  expect(rows).toMatchObject([{ at, plain: at, day: new Date('2030-06-01'), big: 2n ** 60n }]);
  expect(await stateOf(database.query`SELECT 1 / 0`)).toBe('22012');
});

test('outlives the loss of an idle connection', async () => {
  const database = open();
  const [{ pid }] = await database.$queryRaw<[{ pid: number }]>`SELECT pg_backend_pid() AS pid`;
  await query(url, `SELECT pg_terminate_backend(${pid}, 5000)`);
  expect(await database.deployment.count()).toBe(1);
});

test('outlives the loss of a connection as it passes from a query to a transaction', async () => {
  const database = open();
  await database.deployment.count();
  const last = stateOf(database.$executeRaw`SELECT pg_sleep(0.2), set_config('idle_session_timeout', '1', false)`);
  await sleep(50);
  const transaction = database.$transaction((inside) => inside.deployment.count()).catch(isOutage);
  await sleep(50);
  // While this thread stands still, the answer and the server's goodbye pile up to be read together.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  expect(await last).toBe('no error');
  expect(await transaction).toBeOneOf([true, 1]);
  expect(await database.deployment.count()).toBe(1);
});

test('prepares a bounded number of statements, and still runs the rest', async () => {
  const database = open();
  for (let n = 0; n < 250; n++) expect(await database.$queryRawUnsafe(`SELECT ${n} AS n`)).toEqual([{ n }]);
  expect(await database.$queryRaw`SELECT count(*)::int FROM pg_prepared_statements`).toEqual([{ count: 200 }]);
  // Prisma's lists of varying length cannot crowd out the project's own queries.
  expect(await database.query`SELECT count(*)::int FROM pg_prepared_statements`).toEqual([{ count: 201 }]);
});

test('a statement that runs too long is cancelled', async () => {
  expect(await stateOf(open({ statementTimeoutMs: 50 }).$executeRaw`SELECT pg_sleep(30)`)).toBe('57014');
});

test('a transaction whose process stands still loses its locks, and the pool outlives that', async () => {
  const frozen = open({ statementTimeoutMs: 1000 });
  const standStill = async (transaction) => {
    await transaction.$executeRaw`LOCK seasons IN EXCLUSIVE MODE`;
    await query(url, "BEGIN; SET LOCAL lock_timeout = '20s'; LOCK seasons IN EXCLUSIVE MODE; COMMIT");
  };
  expect(await frozen.$transaction(standStill, { timeout: 60_000 }).catch(isOutage)).toBe(true);
  expect(await frozen.deployment.count()).toBe(1);
});

test('sqlState reads typed calls, raw calls and transactions', async () => {
  const database = open();
  const duplicate = () => database.deployment.create({ data: { id: crypto.randomUUID() } });
  expect(await stateOf(duplicate())).toBe('23505');
  expect(await stateOf(database.$transaction([duplicate()]))).toBe('23505');
  expect(await stateOf(database.$queryRaw`SELECT 1 / 0`)).toBe('22012');
  expect(await stateOf(database.release.create({ data: { hash: 'a', pack: '\0' } }))).toBe('22021');
});

test('sqlState is undefined when the server gave no answer', async () => {
  const unreachable = open({}, `postgresql://nobody@127.0.0.1:${await freePort()}/none`);
  expect(await stateOf(unreachable.deployment.count())).toBeUndefined();
  expect(await unreachable.query`SELECT 1`.catch(isOutage)).toBe(true);
  for (const other of [new Error('x'), null, undefined, 'text']) expect(sqlState(other)).toBeUndefined();
});

test('a host that cannot be resolved or routed to is an outage, and a bug is none', () => {
  const failures = ['EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'].map((code) => Object.assign(new Error(''), { code }));
  expect([...failures, new TypeError('x is not a function')].map(isOutage)).toEqual([true, true, true, false]);
});

test("a transaction that outlasts Prisma's own limit of 5 seconds still commits", async () => {
  const database = open();
  await database.$transaction([
    database.$executeRaw`CREATE TABLE slow AS SELECT 7 AS n`,
    database.$executeRaw`SELECT pg_sleep(5.2)`,
  ]);
  expect(await query(url, 'SELECT n FROM slow')).toEqual([{ n: 7 }]);
});
