// Releases from the command line, and from the folder that a server watches.
import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { COMMAND } from './support/cli.js';
import { signIn } from './support/client.js';
import { edit, signInOperator, starterWith } from './support/operator.js';
import { startOneProcess, UNLIMITED } from './support/server.js';

let deployment, watched, admin, player;

beforeAll(async () => {
  watched = starterWith({ 'relics/club.yaml': 'id: club\nname: Club' });
  deployment = await startOneProcess(UNLIMITED, ['--content', watched, '--watch']);
  [admin, player] = await Promise.all([signInOperator(deployment), signIn(deployment)]);
});
afterAll(() => deployment?.close());

const liveHash = async () => (await player.get('/v1/content')).body.hash;

test('the command line lists, renames, closes, reopens and removes a world', async () => {
  const env = { GUILDHALL_URL: deployment.servers[0].url, GUILDHALL_API_KEY: (await admin.key('admin')).token };
  const world = (...args) => spawnSync(process.execPath, [...COMMAND, 'world', ...args], { env, encoding: 'utf8' });
  const { id } = (await admin.post('/worlds', { name: 'The Vale', side: 64 })).body;
  expect(world('rename', 'The Vale', 'The Dale').stdout).toBe(`"The Dale" (${id}) is open.\n`);
  expect(world('close', 'The Vale', '--reason', 'Over')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No world has'),
  });
  expect(JSON.parse(world('close', id, '--reason', 'Over', '--json').stdout).status).toBe('closed');
  expect(world('list').stdout).toMatch(/closed.*The Dale|The Dale.*closed/);
  expect(world('reopen', id, '--reason', 'Too soon').stdout).toBe(`"The Dale" (${id}) is open.\n`);
  world('close', id, '--reason', 'Over');
  expect(world('remove', 'The Dale', '--reason', 'Over').stdout).toContain('is being removed');
});

test('the command line uploads, compares, activates and rolls back with an API key', async () => {
  const env = { GUILDHALL_URL: deployment.servers[0].url, GUILDHALL_API_KEY: (await admin.key('designer')).token };
  const release = (...args) => spawnSync(process.execPath, [...COMMAND, 'release', ...args], { env, encoding: 'utf8' });
  const [first, directory] = [await liveHash(), starterWith()];
  edit(directory, 'pack.yaml', (text) => text.replace('name: Starter', 'name: Second'));
  const hash = release('upload', directory).stdout.trim();
  expect(release('diff', hash.slice(0, 8)).stdout).toContain('name: "Starter" -> "Second"');
  expect(release('activate', hash, '--at', 'noon')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give a date, a time and a zone'),
  });
  release('activate', hash);
  expect(await liveHash()).toBe(hash);
  expect(JSON.parse(release('rollback', '--json').stdout).hash).toBe(first);
});

test('--watch makes a saved pack live, but not one that is broken or strands a relic', async () => {
  const save = async (text, said) => {
    edit(watched, 'relics/club.yaml', () => text);
    await vi.waitFor(() => expect(deployment.servers[0].stdout).toMatch(said), 20_000);
    return liveHash();
  };
  const started = await liveHash();
  await admin.post('/grants', { guildId: player.guildId, goods: { 'relic:club': 1 }, reason: 'a test' });
  expect(await save('id: club\nname: [', /club\.yaml:2.*Not reloaded/s)).toBe(started);
  expect(await save('id: mace\nname: Mace', /relic:club \(1\)/)).toBe(started);
  expect(await save('id: club\nname: Big Club', /Reloaded/)).not.toBe(started);
});

test('a start refuses a pack that strands a relic, and one that names no pack keeps what is live', async () => {
  const live = await liveHash();
  await expect(deployment.restart('SIGTERM', { args: ['--content', starterWith()] })).rejects.toThrow(
    /^exit 1: (?!.*Players own.*Players own).*guildhall: Players own .*relic:club \(1\).*--data/s,
  );
  await deployment.restart();
  expect(await liveHash()).toBe(live);
});
