import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openDataFolder, openExistingDataFolder, type OpenFolder } from '#store';
import { root } from '../../../test/support/cli.js';
import { query, temporaryFolder } from './support.js';

const pidFile = (dir: string) => join(dir, 'postgres/postmaster.pid');
const pidOf = (dir: string) => parseInt(readFileSync(pidFile(dir), 'utf8'));
const socketFolderOf = (url: string) => new URL(url).searchParams.get('host')!;
const store = (url: string) => query(url, 'CREATE TABLE kept AS SELECT 7 AS n');
const expectKept = async (url: string) => expect(await query(url, 'SELECT n FROM kept')).toEqual([{ n: 7 }]);

async function closedLater<T extends OpenFolder>(opening: Promise<T>) {
  const folder = await opening;
  onTestFinished(folder.close);
  return folder;
}
const open = (dir: string) => closedLater(openDataFolder(dir));

/** Holds a data folder in a process group of its own, as a server in a terminal does. */
async function holdElsewhere(dir: string) {
  const script = `import { openDataFolder } from '#store';
    process.on('SIGINT', () => console.log('draining'));
    const folder = await openDataFolder(process.argv[1]);
    console.log(folder.databaseUrl);
    console.log((await folder.lost).message);
    await folder.close();`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, dir], { cwd: root, detached: true });
  onTestFinished(() => void child.kill('SIGKILL'));
  const [line] = await once(child.stdout, 'data');
  return { child, url: String(line).trim(), kill: () => child.kill('SIGKILL') && once(child, 'exit') };
}

test('makes a durable, private database, and keeps it across a restart', async () => {
  const dir = join(temporaryFolder(), "a guild's données");
  const first = await open(dir);
  const names = `'fsync', 'synchronous_commit', 'listen_addresses', 'server_encoding'`;
  const settings = await query(
    first.databaseUrl,
    `SELECT setting FROM pg_settings WHERE name IN (${names}) ORDER BY name`,
  );
  expect(settings.map((row) => row.setting)).toEqual(['on', '', 'UTF8', 'on']);
  expect(statSync(socketFolderOf(first.databaseUrl)).mode & 0o777).toBe(0o700);
  await expect(query(first.databaseUrl.replace('@', 'x@'), 'SELECT 1')).rejects.toThrow('password authentication');
  await store(first.databaseUrl);
  await first.close();
  expect([pidFile(dir), socketFolderOf(first.databaseUrl)].filter(existsSync)).toEqual([]);

  const second = await open(dir);
  expect([first.created, second.created]).toEqual([true, false]);
  expect(second.secrets).toEqual(first.secrets);
  await expectKept(second.databaseUrl);
});

test('of two first starts at once, one is refused and the other is undisturbed', async () => {
  const dir = temporaryFolder();
  const outcomes = await Promise.allSettled([open(dir), open(dir)]);
  const [refused] = outcomes.filter((outcome) => outcome.status === 'rejected');
  const [started] = outcomes.filter((outcome) => outcome.status === 'fulfilled');
  expect(refused?.reason.message).toContain('another Guildhall server is running on it');
  await store(started!.value.databaseUrl);
  await expectKept(started!.value.databaseUrl);
});

test('visitors share the database, and the last user stops it', async () => {
  const dir = temporaryFolder();
  await expect(openExistingDataFolder(dir)).rejects.toThrow('There is no database in');
  const server = await open(dir);
  await store(server.databaseUrl);
  const pid = pidOf(dir);
  await (await openExistingDataFolder(dir)).close();
  const visitor = await closedLater(openExistingDataFolder(dir));
  await server.close();
  expect(pidOf(dir)).toBe(pid);
  await visitor.close();
  expect(existsSync(pidFile(dir))).toBe(false);
  await expectKept((await closedLater(openExistingDataFolder(dir))).databaseUrl);
});

test('Ctrl-C does not reach PostgreSQL, and the next server adopts the orphan of a killed one', async () => {
  const dir = temporaryFolder();
  const holder = await holdElsewhere(dir);
  const pid = pidOf(dir);
  process.kill(-holder.child.pid!, 'SIGINT');
  await once(holder.child.stdout, 'data');
  await store(holder.url);
  await holder.kill();
  const next = await open(dir);
  expect(pidOf(dir)).toBe(pid);
  await expectKept(next.databaseUrl);
  await next.close();
  expect(existsSync(pidFile(dir))).toBe(false);
});

test('recovers when both were killed and another process has the old id', async () => {
  const dir = temporaryFolder();
  const holder = await holdElsewhere(dir);
  await store(holder.url);
  await holder.kill();
  process.kill(pidOf(dir), 'SIGKILL');
  const { uid } = statSync(pidFile(dir));
  const bystander = spawn('sleep', ['60'], { uid });
  onTestFinished(() => void bystander.kill());
  writeFileSync(pidFile(dir), readFileSync(pidFile(dir), 'utf8').replace(/^\d+/, `${bystander.pid}`));
  const next = await open(dir);
  await expectKept(next.databaseUrl);
  await next.close();
  expect([bystander.exitCode, bystander.signalCode]).toEqual([null, null]);
});

test('recovers while the killed PostgreSQL is still a zombie', async () => {
  const dir = temporaryFolder();
  const holder = await holdElsewhere(dir);
  await store(holder.url);
  // A stopped parent reaps nothing.
  holder.child.kill('SIGSTOP');
  const zombie = pidOf(dir);
  process.kill(zombie, 'SIGKILL');
  await expectKept((await open(dir)).databaseUrl);
  expect(process.kill(zombie, 0)).toBe(true);
});

test('a PostgreSQL that dies comes back at the same URL', async () => {
  const dir = temporaryFolder();
  const { databaseUrl } = await open(dir);
  await store(databaseUrl);
  const pid = pidOf(dir);
  process.kill(pid, 'SIGKILL');
  await vi.waitFor(() => expect([pid, 2 ** 31 - 1]).not.toContain(pidOf(dir)), 30_000);
  await vi.waitFor(() => expectKept(databaseUrl), 30_000);
});

test("a server that lost its folder while frozen learns of it, and leaves the new owner's PostgreSQL alone", async () => {
  const dir = temporaryFolder();
  const { child } = await holdElsewhere(dir);
  const pid = pidOf(dir);
  child.kill('SIGSTOP');
  process.kill(pid, 'SIGINT');
  await vi.waitUntil(() => !existsSync(pidFile(dir)), 30_000);
  const { databaseUrl } = await open(dir);
  const ownPid = pidOf(dir);
  child.kill('SIGCONT');
  expect(String(await once(child.stdout, 'data'))).toMatch(/Lost the data folder .*another Guildhall server/);
  await once(child, 'exit');
  await store(databaseUrl);
  expect(pidOf(dir)).toBe(ownPid);
});

test('a server whose folder was moved away stops its own PostgreSQL, not that of a new folder there', async () => {
  const [dir, moved] = [join(temporaryFolder(), 'data'), join(temporaryFolder(), 'data')];
  const old = await open(dir);
  renameSync(dir, moved);
  const { databaseUrl } = await open(dir);
  const pid = pidOf(dir);
  await old.close();
  await store(databaseUrl);
  expect([pidOf(dir), existsSync(pidFile(moved))]).toEqual([pid, false]);
});

test('a copy of a running folder gets a server of its own', async () => {
  const [dir, copy] = [temporaryFolder(), temporaryFolder()];
  const original = await open(dir);
  cpSync(dir, copy, { recursive: true });
  const copied = await open(copy);
  await store(copied.databaseUrl);
  await copied.close();
  expect(await query(original.databaseUrl, `SELECT to_regclass('kept') AS kept`)).toEqual([{ kept: null }]);
});

test('names what is wrong with a folder that it cannot use', async () => {
  const dir = temporaryFolder();
  await (await open(dir)).close();
  await expect(openDataFolder(join(dir, 'secrets.json'))).rejects.toThrow('a file stands in its way');
  writeFileSync(join(dir, 'postgres/postgresql.auto.conf'), 'shared_buffers = plenty\n');
  await expect(openDataFolder(dir)).rejects.toThrow(/did not start.*shared_buffers/s);
  writeFileSync(join(dir, 'postgres/PG_VERSION'), '99\n');
  await expect(openDataFolder(dir)).rejects.toThrow('needs PostgreSQL 99');
});
