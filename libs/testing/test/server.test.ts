import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { defineContract, z } from 'guildhall/contract';
import { definePlugin, standardPlugins } from 'guildhall/server';
import { admin, startServer } from 'guildhall/testing';
import { expect, onTestFinished, test } from 'vitest';
import { isLongRun } from '../../../test/support/long.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

const state = z.object({ rungAt: z.array(z.number()).default([]) });
const input = z.strictObject({});
const contract = defineContract({
  name: 'bell',
  operations: {
    listen: { summary: 'Listen', method: 'GET', path: '/v1/bell', input, output: state },
    wind: { summary: 'Wind', method: 'POST', path: '/v1/bell', input, output: z.object({ at: z.number() }) },
  },
});
const choreTimes = [];
const bell = definePlugin(contract, {
  state,
  operations: {
    listen: (guild) => guild.state,
    wind(guild) {
      guild.schedule('ring', null, guild.now + HOUR);
      return { at: guild.now };
    },
  },
  timers: {
    ring(guild) {
      guild.set({ rungAt: [...guild.state.rungAt, guild.now] });
      if (guild.state.rungAt.length < 5) guild.schedule('ring', null, guild.now + HOUR);
    },
  },
  chores: { polish: { everyMs: DAY, run: async ({ now }) => choreTimes.push(now) } },
});

async function start(config = { plugins: [bell] }) {
  const server = await startServer(config);
  onTestFinished(() => server.close());
  return server;
}

test('advancing runs each timer at its time, and a jump runs it late', async () => {
  const server = await start();
  const player = await server.player();
  const { at } = await player.bell.wind();
  const minutes = async () => (await player.bell.listen()).rungAt.map((time) => Math.floor((time - at) / MINUTE));
  await server.clock.advance(HOUR - MINUTE);
  expect(await minutes()).toEqual([]);
  await server.clock.advance(2 * HOUR + 2 * MINUTE);
  expect(await minutes()).toEqual([60, 120, 180]);
  await server.clock.jump(10 * HOUR);
  expect(await minutes()).toEqual([60, 120, 180, 781]);
  expect(choreTimes).toEqual([]);
  await server.clock.advance(DAY);
  expect(choreTimes).toHaveLength(1);
  await expect(server.clock.advance(-1)).rejects.toThrow('moves forward');
  await expect(server.clock.advance(NaN)).rejects.toThrow('moves forward');
});

test('players, sockets and the operator outlast a restart and a hundred days of the standard game', async () => {
  const server = await start({ plugins: [...standardPlugins, bell] });
  const player = await server.player({ goods: { gems: 7000 } });
  await player.connect();
  const { url } = server;
  const { id } = await player.battles.start({ encounterId: 'training-yard' });
  await server.settle();
  expect(await player.battles.get({ id })).toMatchObject({ status: 'done' });
  await server.clock.advance(100 * DAY);
  await server.restart();
  expect(server.url).toBe(url);
  await server.give(player, { gems: 1000 });
  expect((await player.guild.get()).wallet.gems).toBeGreaterThanOrEqual(8000);
  expect(await server.operator(admin.listParked)).toMatchObject({ items: [] });
  expect(await server.audit()).toMatchObject({ guilds: 1, battles: 1, problems: [] });
});

test('one server is open at a time, and the next has no data and the real time', async () => {
  const first = await start();
  await first.player();
  await first.clock.advance(DAY);
  await expect(startServer({})).rejects.toThrow('still open');
  await first.close();
  await expect(first.player()).rejects.toThrow('closed');
  await expect(startServer({ content: 'no-such-pack' })).rejects.toThrow('no-such-pack');
  await expect(startServer('no-such.config.ts')).rejects.toThrow('There is no config file');
  await expect(startServer({}, { env: { GUILDHALL_LOGLEVEL: 'info' } })).rejects.toThrow('no setting');
  await expect(startServer({}, { env: { DATABASE_URL: 'postgres://localhost/game' } })).rejects.toThrow('of its own');
  const second = await start();
  expect(Math.abs(second.clock.now - Date.now())).toBeLessThan(MINUTE);
  expect(await second.audit()).toMatchObject({ guilds: 0 });
});

test.runIf(isLongRun)(
  'plain Node runs it, and ends by itself after a start that failed and one that was closed',
  async () => {
    const script = `
    import { startServer } from 'guildhall/testing';
    import { defineContract, z } from 'guildhall/contract';
    import { definePlugin } from 'guildhall/server';
    const contract = defineContract({ name: 'sessions', messages: { open: { to: 'guild', input: z.null() } } });
    const plugins = [definePlugin(contract, { messages: { open() {} } })];
    await startServer({ plugins }).catch(({ message }) => console.log(message));
    const server = await startServer();
    const player = await server.player();
    await player.connect();
    console.log((await player.outcome((await player.battles.start({ encounterId: 'training-yard' })).id)).status);
    await server.close();`;
    const cwd = fileURLToPath(new URL('.', import.meta.url));
    const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
      cwd,
      timeout: 55_000,
    });
    expect(stdout).toBe('The op "sessions.open" belongs to both Guildhall and the plugin "sessions".\ndone\n');
  },
);
