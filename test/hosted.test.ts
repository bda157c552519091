// The built command, on a PostgreSQL that is not its own.
import { spawnSync } from 'node:child_process';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readBackup } from '#store';
import { startPgBouncer, startPostgres } from '#store/scratch';
import { newDatabase, query } from '../libs/store/test/support.js';
import { COMMAND, root } from './support/cli.js';
import { signIn } from './support/client.js';
import { ready, SECRET, startServer, UNLIMITED } from './support/server.js';

const postgres = await startPostgres();
afterAll(postgres.close);

const run = (DATABASE_URL: string, ...args: string[]) =>
  spawnSync(process.execPath, [...COMMAND, ...args], {
    env: { PATH: process.env.PATH, DATABASE_URL },
    encoding: 'utf8',
  });

async function serveAndFight(DATABASE_URL: string) {
  const server = await startServer([], { ...UNLIMITED, GUILDHALL_SECRET: SECRET, DATABASE_URL });
  onTestFinished(() => void server.stop('SIGKILL'));
  await ready(server);
  expect(await (await signIn({ gateways: () => [server] })).fight()).toMatchObject({ status: 'done' });
  return server;
}

test('battles are fought through PgBouncer, in a schema, under another DateStyle', async () => {
  const url = await newDatabase(postgres.url);
  await query(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET DateStyle = German`);
  const pooler = await startPgBouncer(url);
  onTestFinished(pooler.close);
  const server = await serveAndFight(`${pooler.url}?schema=game`);
  expect(await query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
  expect(await server.stop()).toBe(0);
});

test('battles are fought with ?options=', async () => {
  const url = await newDatabase(postgres.url);
  const server = await serveAndFight(`${url}&options=${encodeURIComponent('-c work_mem=8MB')}`);
  expect(await server.stop()).toBe(0);
});

test("a command that visits leaves an older version's database as it is", async () => {
  const url = await newDatabase(postgres.url);
  expect(run(url, 'audit')).toMatchObject({ status: 1, stderr: expect.stringContaining('no game yet') });
  await (await readBackup(`${root}test/stored-data/0.1.0.backup`)).restoreInto(url);
  await query(url, "DELETE FROM _prisma_migrations WHERE migration_name LIKE '%_worlds'");
  const history = await query(url, 'SELECT * FROM _prisma_migrations');
  for (const args of [['audit'], ['world', 'add', 'East', '--side', '64']]) {
    expect(run(url, ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining("older version's") });
  }
  expect(run(url, 'backup', `${postgres.dir}/older.backup`)).toMatchObject({ status: 0 });
  expect(await query(url, 'SELECT * FROM _prisma_migrations')).toEqual(history);
});
