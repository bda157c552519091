// PostgreSQL as hosts hand it out: shared with others, under a plain role, with settings of its own.
import { mkdirSync, symlinkSync, existsSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { backUp, Database, migrate, migrationState, moveTables, readBackup, requireWritable } from '#store';
import { startPgBouncer, startPostgres } from '#store/scratch';
import { root } from '../../../test/support/cli.js';
import { newDatabase, query, temporaryFolder } from './support.js';

const postgres = await startPostgres();
afterAll(postgres.close);
await query(postgres.url, "CREATE ROLE studio LOGIN PASSWORD 'p@ss/w%rd'");

const asStudio = (url: string) => url.replace(/\/\/.*@/, `//studio:${encodeURIComponent('p@ss/w%rd')}@`);
const withOptions = (url: string, options: string) => `${url}&options=${encodeURIComponent(options)}`;
const tablesIn = async (url: string, schema: string) =>
  (await query(url, `SELECT tablename FROM pg_tables WHERE schemaname = '${schema}' ORDER BY 1`)).map(
    (row) => row.tablename,
  );

function open(url: string) {
  const database = new Database(url, { connections: 1 });
  onTestFinished(() => database.$disconnect());
  return database;
}

async function migrated(parameters = '') {
  const url = (await newDatabase(postgres.url)) + parameters;
  await migrate(url);
  return url;
}

async function backupOf(url: string) {
  const file = join(temporaryFolder(), 'backup');
  await backUp(url, file, undefined);
  return readBackup(file);
}

/** Every row of every table, by table. */
async function contentsOf(url: string, schema: string) {
  const contents = {};
  for (const table of await tablesIn(url, schema)) {
    contents[table] = await query(url, `SELECT t::text FROM "${schema}".${table} t ORDER BY 1`);
  }
  return contents;
}

const released = await readBackup(join(root, 'test/stored-data/0.1.0.backup'));

test.each(['&schema=Game', `&options=${encodeURIComponent('-c search_path="Game",public')}`])(
  'with %s, nothing goes to public, and typed calls and raw calls find the tables',
  async (parameters) => {
    const url = await migrated(parameters);
    const database = open(url);
    await database.standing.create({
      data: { season: 1, guildId: crypto.randomUUID(), rating: 1200, wins: 0, losses: 0 },
    });
    expect(await database.$queryRaw`SELECT rating FROM standings`).toEqual([{ rating: 1200 }]);
    expect(await tablesIn(url, 'public')).toEqual([]);
    expect(await tablesIn(url, 'Game')).toContain('standings');
  },
);

test('a schema name that could be SQL is refused', async () => {
  await expect(migrate(`${postgres.url}&schema=a";b`)).rejects.toThrow('must be up to 63 letters');
});

test("0.1.0's tables in public are never passed over for an empty schema, and move there whole", async () => {
  const plain = await newDatabase(postgres.url);
  const url = `${plain}&schema=game`;
  await released.restoreInto(plain);
  const before = await contentsOf(plain, 'public');
  await query(plain, 'CREATE TABLE neighbours ()');
  for (const work of [migrate, migrationState, backupOf])
    await expect(work(url)).rejects.toThrow('guildhall move-tables');

  await query(plain, "INSERT INTO leases (kinds, expires_at) VALUES ('{guild}', now() + '1 hour')");
  await expect(moveTables(url)).rejects.toThrow('A server is running');
  await query(plain, 'DELETE FROM leases');
  await moveTables(url);
  expect(await contentsOf(url, 'game')).toEqual(before);
  expect(await tablesIn(url, 'public')).toEqual(['neighbours']);
  expect(await query(url, "SELECT FROM pg_proc WHERE pronamespace = 'public'::regnamespace")).toEqual([]);
  await expect(moveTables(url)).rejects.toThrow('Nothing to move');
  await migrate(url);
  expect(await migrationState(url)).toBe('current');
});

test('a role that owns nothing is told the grant, and runs once it has it', async () => {
  const owner = `${await newDatabase(postgres.url)}&schema=game`;
  const url = asStudio(owner);
  const message = await migrate(url).then(String, (error) => error.message);
  expect(message).toMatch(/run: CREATE SCHEMA game; GRANT USAGE, CREATE ON SCHEMA game TO studio;$/);
  await query(owner, message.split('run: ')[1]);
  await migrate(url);
  await requireWritable(open(url));
});

test("the database's own styles change no value", async () => {
  const styles = '-c DateStyle=SQL,DMY -c IntervalStyle=sql_standard -c bytea_output=escape -c extra_float_digits=-15';
  const database = open(withOptions(await migrated(), styles));
  const expiresAt = new Date('2030-06-01T12:00:00.123Z');
  expect(await database.lease.create({ data: { expiresAt } })).toMatchObject({ expiresAt });
  expect(await database.$queryRaw`SELECT '\\x00ff'::bytea AS bytes, 1234.5678::float8 AS number`).toEqual([
    { bytes: new Uint8Array([0, 255]), number: 1234.5678 },
  ]);
});

test('a pooler in transaction mode is refused', async () => {
  const pooler = await startPgBouncer(await newDatabase(postgres.url), { settings: { pool_mode: 'transaction' } });
  onTestFinished(pooler.close);
  await expect(migrate(pooler.url)).rejects.toThrow('transaction mode');
});

test("a backup takes only the game's schema, under any URL that a server takes, and restores into another", async () => {
  const owner = await newDatabase(postgres.url);
  await query(owner, 'CREATE SCHEMA "user" AUTHORIZATION studio; CREATE SCHEMA billing; CREATE TABLE billing.cards ()');
  const url = `${asStudio(owner)}&schema=user&connection_limit=5&statement_timeout=9000`;
  await released.restoreInto(url);
  await query(url, `INSERT INTO releases (hash, pack) VALUES ('a', E'"user".x public.y é\\u2028\\n\\\\.\\n')`);

  const copy = await newDatabase(postgres.url);
  await (await backupOf(url)).restoreInto(copy);
  expect(await contentsOf(copy, 'public')).toEqual(await contentsOf(url, 'user'));
  expect(await tablesIn(copy, 'billing')).toEqual([]);
  await expect(backupOf(owner)).rejects.toThrow('holds no game');
});

test('a read-only database is not writable', async () => {
  const url = withOptions(await migrated(), '-c default_transaction_read_only=on');
  await expect(requireWritable(open(url))).rejects.toThrow('read-only');
});

test.runIf(existsSync('/dev/full'))('nor is one whose disk is full', async () => {
  const database = open(await migrated());
  const [{ pid }] = await database.$queryRaw<[{ pid: number }]>`SELECT pg_backend_pid() AS pid`;
  // The connection's first temporary file leads to the device that is always full.
  const folder = join(postgres.dir, 'postgres/base/pgsql_tmp');
  const { uid, gid } = statSync(join(folder, '..'));
  mkdirSync(folder, { recursive: true });
  chownSync(folder, uid, gid);
  symlinkSync('/dev/full', join(folder, `pgsql_tmp${pid}.0`));
  await expect(requireWritable(database)).rejects.toThrow('disk is full');
  await requireWritable(database);
});
