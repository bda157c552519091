// A studio's config file, in a folder outside the checkout, through the built command.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { Database } from '#store';
import { audit } from '../support/audit.js';
import { guildhall, root } from '../support/cli.js';
import { expectProblem, request, signIn } from '../support/client.js';
import { createDatabase } from '../support/database.js';
import { signInOperator } from '../support/operator.js';
import { MINUTE, serverForTest, walletOf } from '../support/plugins.js';
import { startRedis } from '../support/redis.js';
import { ready, SECRET, startServer, temporaryFolder, UNLIMITED } from '../support/server.js';
import { isLongRun } from '../support/long.js';

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));
cpSync(`${root}test/plugins/well`, folder, { recursive: true });
cpSync(`${root}content/starter`, join(folder, 'pack'), { recursive: true });
mkdirSync(join(folder, 'pack/wells'));
writeFileSync(join(folder, 'pack/wells/old.yaml'), 'id: old\ncoinsPerGem: 10\n');

async function deploy(config, settings = {}) {
  const postgres = await createDatabase();
  const database = new Database(postgres.url);
  const env = { ...UNLIMITED, DATABASE_URL: postgres.url, GUILDHALL_SECRET: SECRET, ...settings };
  const servers = [];
  onTestFinished(async () => {
    await Promise.all([database.$disconnect(), ...servers.map((server) => server.stop())]);
    await postgres.close();
  });
  async function start(...args) {
    const server = await startServer(['--config', join(folder, config), ...args], env);
    servers.push(server);
    return server;
  }
  return { dir: postgres.dir, env, database, start };
}

async function expectWorkingWell({ database, dir, env }, gateway) {
  await ready(gateway);
  const deployment = { gateways: () => [gateway] };
  const { paths } = (await request(deployment, 'GET', '/openapi.json')).body;
  expect([paths['/v1/well'].get.summary, Object.keys(paths['/v1/well/tosses'])]).toEqual([
    'Look into the well',
    ['post'],
  ]);

  const player = await signIn(deployment);
  const toss = (coins, wellId = 'old', headers = {}) => player.post('/v1/well/tosses', { wellId, coins }, headers);
  const tossOnce = async () => (await toss(30, 'old', { 'idempotency-key': 'once' })).body;
  expect([await tossOnce(), await tossOnce()]).toEqual(Array(2).fill({ tossed: 30, wins: 0 }));
  expectProblem(await toss(9), 400, 'invalid_input');
  expectProblem(await toss(1.5), 400, 'invalid_input');
  expectProblem(await toss(10, 'new'), 404, 'not_found');
  expectProblem(await toss(171), 409, 'insufficient_holdings');
  const socket = await player.socket();
  expect((await socket.send('well.toss', { wellId: 'old', coins: 20 })).data).toEqual({ tossed: 50, wins: 0 });
  await player.fight();
  const tally = { tossed: 50, wins: 1 };
  expect([(await socket.send('well.look', {})).data, (await player.get('/v1/well')).body]).toEqual([tally, tally]);
  socket.ws.close();

  // The minute is not waited out.
  const timers = { where: { op: 'well.timer.echo' } };
  expect(await database.message.updateMany({ ...timers, data: { dueAt: new Date() } })).toEqual({ count: 2 });
  await expect.poll(async () => (await player.guild()).wallet.gems).toBe(5);
  const { entries } = (await player.get('/v1/guild/ledger')).body;
  expect(entries.filter(({ reason }) => reason.startsWith('well.')).toReversed()).toMatchObject([
    { reason: 'well.toss', asset: 'gold', amount: -30 },
    { reason: 'well.toss', asset: 'gold', amount: -20 },
    { reason: 'well.echo', asset: 'gems', amount: 3 },
    { reason: 'well.echo', asset: 'gems', amount: 2 },
  ]);

  expect((await (await signInOperator(deployment)).read(`/players/${player.guildId}`)).plugins.well).toEqual(tally);
  expect((await player.get('/v1/guild/account/export')).body.records[0].plugins.well.state).toEqual(tally);
  await toss(10);
  await player.delete(`/v1/guild/account?confirm=${player.guildId}`);
  const { document } = await database.guild.findUnique({ where: { id: player.guildId } });
  expect([document.plugins.well, await database.message.count(timers)]).toEqual([undefined, 0]);
  expect(await audit({ dir, env })).toMatchObject({ status: 0, problems: [] });
}

test("the pack's check names the file and line of a bad well", () => {
  const file = join(folder, 'pack/wells/dry.yaml');
  writeFileSync(file, 'id: dry\ncoinsPerGem: 0\n');
  const { status, stdout, stderr } = guildhall('content', 'check', '--config', join(folder, 'guildhall.config.ts'));
  rmSync(file);
  expect([status, stdout + stderr]).toEqual([1, expect.stringMatching(/wells\/dry\.yaml:2:\d+/)]);
});

test('on a test server, its gems come a minute later', async () => {
  const server = await serverForTest(join(folder, 'guildhall.config.ts'));
  const player = await server.player();
  await player.well.toss({ wellId: 'old', coins: 30 });
  await server.clock.advance(MINUTE / 2);
  expect(await walletOf(player)).toMatchObject({ gold: 170, gems: 0 });
  await server.clock.advance(MINUTE / 2);
  expect(await walletOf(player)).toMatchObject({ gold: 170, gems: 3 });
});

test.runIf(isLongRun)('the well works in one process', async () => {
  const deployment = await deploy('guildhall.config.ts');
  await expectWorkingWell(deployment, await deployment.start());
});

test.runIf(isLongRun)(
  'it works in a cluster, where a job runs once for each occurrence as its meta processes come and go',
  { timeout: 120_000 },
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.close());
    const deployment = await deploy('cluster.config.ts', { REDIS_URL: redis.url });
    const { database, start } = deployment;
    const ticks = () => database.$queryRaw`SELECT at, pid FROM ticks ORDER BY at`;
    const runsIn = ({ pid }) => expect.poll(ticks).toContainEqual({ at: expect.any(Number), pid });
    const [gateway, first] = await Promise.all([
      start('--role', 'gateway,battle-worker,world'),
      start('--role', 'meta'),
    ]);
    await runsIn(first);
    const second = await start('--role', 'meta');
    await expectWorkingWell(deployment, gateway);
    await first.stop();
    await runsIn(second);
    const times = (await ticks()).map(({ at }) => at);
    expect(times).toEqual(times.map((_, index) => times[0] + index * 1000));
  },
);
