import { afterAll, beforeAll, expect, test } from 'vitest';
import { signIn } from './support/client.js';
import { sendMail } from './support/gifts.js';
import { startOneProcess, UNLIMITED } from './support/server.js';

const DAY_MS = 86_400_000;
const WORLD = '/v1/worlds/00000000-0000-4000-8000-000000000001';
const env = { ...UNLIMITED, NODE_OPTIONS: `--import ${new URL('support/wrong-clock.js', import.meta.url).href}` };

let server;
beforeAll(async () => void (server = await startOneProcess(env)));
afterAll(() => server.close());

const daysAhead = (time) => Math.round((+new Date(time) - Date.now()) / DAY_MS) || 0;
const read = async (player, path) => (await player.get(path)).body;
const logged = (text) => expect.poll(() => server.servers[0].stderr).toContain(text);

async function settler() {
  const player = await signIn(server);
  await expect.poll(async () => (await player.post(`${WORLD}/home`, {})).status).toBe(200);
  return player;
}

test('a running game ignores a jump of the clock, and logs it', async () => {
  const player = await settler();
  process.kill(server.servers[0].pid, 'SIGUSR2');
  await logged('clock has jumped');
  expect(daysAhead((await read(player, `${WORLD}/home`)).now)).toBe(0);
  expect((await read(await signIn(server), '/v1/arena')).season).toBe(1);
  process.kill(server.servers[0].pid, 'SIGUSR2');
  await logged('clock is right again');
});

test('a game that was started a month ahead goes on once the clock is right', async () => {
  env.CLOCK_DAYS = '30';
  await server.restart();
  await logged("PostgreSQL's clock differs");
  const early = await settler();
  const challenge = async (player) =>
    (await player.post('/v1/battles/challenges', { opponentId: (await signIn(server)).guildId })).status;
  const accepted = await challenge(early);
  await (await signIn(server)).put('/v1/arena/defence', {});
  await early.outcome((await early.post('/v1/arena/battles', {})).body.id);
  expect(daysAhead((await read(early, '/v1/guild')).refills.laurels)).toBe(30);

  // A process that dies while PostgreSQL's own clock is ahead leaves such a lease behind.
  await server.query(
    (database) => database.$executeRaw`
    INSERT INTO leases (kinds, expires_at) VALUES ('{}', now() + interval '30 days')`,
  );
  env.CLOCK_DAYS = '0';
  await server.restart();
  await logged("a world's clock was ahead");
  const player = await signIn(server, early.deviceId);
  expect((await player.post(`${WORLD}/marches`, { order: 'stay' })).status).toBe(200);
  const { now, home } = await read(player, `${WORLD}/home`);
  expect([daysAhead(now), daysAhead(home.shieldUntil)]).toEqual([0, 1]);
  await expect.poll(async () => (await read(player, `${WORLD}/home`)).now).toBeGreaterThan(now);
  expect((await read(player, '/v1/guild')).wallet.laurels).toBe(10);
  expect(daysAhead((await read(player, '/v1/arena')).endsAt)).toBeLessThanOrEqual(14);
  await player.post(`${WORLD}/marches/${(await read(player, `${WORLD}/home`)).marches[0].id}/orders`, {
    order: 'recall',
  });
  await expect.poll(() => challenge(player)).toBe(accepted);
  await sendMail(server, null, {});
  expect((await read(player, '/v1/mail')).mail).toHaveLength(1);

  const [stored] = await server.query(
    (database) => database.$queryRaw`
    SELECT (SELECT max(expires_at) FROM leases) AS lease, (document::jsonb -> 'shieldUntil')::float8 AS shield
    FROM world_objects WHERE id = ${home.id}`,
  );
  expect([daysAhead(stored.lease), daysAhead(stored.shield)]).toEqual([0, 1]);
});
