import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Guildhall, LiveReplay } from '#client';
import { root } from '../../../test/support/cli.js';
import { sendMail, times } from '../../../test/support/gifts.js';
import { startTestDeployment } from '../../../test/support/test-deployment.js';
import { startRelay } from './relay.js';

let deployment;
beforeAll(async () => void (deployment = await startTestDeployment()));
afterAll(() => deployment?.close());
const url = () => deployment.servers[0].url;
const training = { encounterId: 'training-yard' };

async function player(options = {}, deviceId = randomUUID()) {
  const game = new Guildhall({ url, ...options });
  onTestFinished(() => game.disconnect());
  await game.call('auth.device', { deviceId });
  return Object.assign(game, { deviceId });
}

async function relayed(options = {}) {
  const relay = await startRelay(url);
  onTestFinished(() => relay.close());
  return { relay, game: await player({ url: relay.url, ...options }) };
}

function heard(game, ...events) {
  const log = [];
  for (const event of events) game.on(event, (data) => log.push({ event, ...data }));
  return Object.assign(log, { count: (count) => vi.waitUntil(() => log.length >= count, 20_000) });
}

test("the manual's example runs on the built package, and lets the process end", async () => {
  const [, code] = /```ts\n(.*?)```/s.exec(readFileSync(`${root}docs/sdk.md`, 'utf8'));
  const input = code.replace('http://127.0.0.1:3000', url());
  const options = { cwd: root, env: {}, timeout: 50_000 };
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', input], options);
  expect(stdout).toMatch(/^a { gold: [1-9].*tower-shield.*"nobody"/s);
});

describe.each(['rest', 'socket'])('over %s', (via) => {
  test('saves keep odd keys, versions and conditions', async () => {
    const game = await player();
    const [key, value] = ['a/b ?%é#', { list: [1, { deep: null }] }];
    expect(await game.call('saves.put', { key, value, ifNoneMatch: '*' }, { via })).toEqual({ key, version: 1 });
    expect(await game.call('saves.get', { key }, { via })).toEqual({ key, version: 1, value });
    await expect(game.call('saves.delete', { key, ifMatch: '"7"' }, { via })).rejects.toMatchObject({
      code: 'version_mismatch',
      status: 412,
    });
    await expect(game.call('saves.put', { key, value: { text: 'x'.repeat(2 << 20) } }, { via })).rejects.toMatchObject({
      code: 'too_large',
    });
  });

  test('battles are waited for, replayed and paged', async () => {
    const game = await player();
    const ids = [];
    for (let n = 0; n < 5; n++) ids.unshift((await game.call('battles.start', training, { via })).id);
    const { status, ticks } = await game.outcome(ids[0], { via });
    expect(status).toBe('done');
    const { units } = (await game.replay(ids[0], { via })).at(ticks);
    expect(new Set(units.filter(({ alive }) => alive).map(({ team }) => team))).toEqual(new Set(['a']));
    const listed = [];
    for await (const { id } of game.items('battles.list', { limit: 2 }, { via })) listed.push(id);
    expect(listed).toEqual(ids);
  });

  test.each([false, true])('a change whose reply is lost (quietly: %s) is applied once', async (quietly) => {
    const { relay, game } = await relayed({ timeoutSeconds: quietly ? 1 : 15 });
    Object.assign(relay, { lose: '"version":1', quietly });
    expect(await game.call('saves.put', { key: 'a', value: {} }, { via })).toEqual({ key: 'a', version: 1 });
    expect(relay.lost).toBe(1);
    expect((await game.call('saves.get', { key: 'a' }, { via })).version).toBe(1);
  });
});

test('pushes missed while away come once and in order, and notices that repeat a number are not dropped', async () => {
  const { relay, game } = await relayed();
  const other = await player({}, game.deviceId);
  await game.call('mail.claim', { id: await sendMail(deployment, game.guildId, { gold: 100_000 }) });
  const { id: allianceId } = await game.call('alliances.create', { name: 'The Relay' });
  const log = heard(game, 'battle.settled', 'chat.message', 'reload');
  await game.connect();
  const fight = async () => (await other.outcome((await other.call('battles.start', training)).id)).id;

  const ids = [await fight()];
  await log.count(1);
  for (const text of ['one', 'two']) await other.call('chat.say', { allianceId, text });
  await log.count(3);
  relay.cut();
  ids.push(await fight(), await fight());
  relay.down = false;
  await log.count(5);
  expect(log.map(({ id, text }) => id ?? text)).toEqual([ids[0], 'one', 'two', ids[1], ids[2]]);

  relay.cut();
  await times(65, fight);
  relay.down = false;
  await log.count(6);
  const last = await fight();
  await log.count(7);
  expect(log.slice(5)).toMatchObject([{ event: 'reload' }, { id: last }]);
});

test('a call is not retried on the next guild that signs in', async () => {
  let lose = false;
  const game = await player({
    async fetch(url, init) {
      if (!lose || !url.includes('/saves/')) return fetch(url, init);
      lose = false;
      await game.call('auth.device', { deviceId: randomUUID() });
      throw new Error('lost');
    },
  });
  lose = true;
  await expect(game.call('saves.put', { key: 'a', value: {} })).rejects.toMatchObject({ code: 'session_ended' });
  await expect(game.call('saves.get', { key: 'a' })).rejects.toMatchObject({ code: 'not_found' });
});

test('a live battle that has ended is read without being played again', async () => {
  const game = await player();
  const { id } = await game.call('battles.start', { encounterId: 'tactics-drill', live: true });
  const replay = new LiveReplay(await game.call('live.state', { id }));
  for (const type of ['end_turn', 'surrender'])
    replay.extend(await game.call('live.command', { id, command: { type } }));
  await game.outcome(id);
  await deployment.query((database) => database.liveCommand.deleteMany({ where: { battleId: id } }));
  expect(await game.call('live.state', { id })).toMatchObject({ winner: 'b', events: replay.log.events });
});

describe('a view', () => {
  const viewport = { x: 0, y: 0, width: 8, height: 8 };
  const firstWorld = async (game) => (await game.call('worlds.list')).worlds[0].id;

  test('that is replaced, refused or disconnected before its snapshot rejects, and leaves the socket closed', async () => {
    const game = await player();
    const worldId = await firstWorld(game);
    const both = await Promise.allSettled([game.watch(worldId, viewport), game.watch(worldId, viewport)]);
    expect(both.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
    await expect(game.watch(worldId, { ...viewport, width: 0 })).rejects.toMatchObject({ code: 'invalid_input' });

    const view = await game.watch(worldId, viewport);
    const moving = view.move({ ...viewport, x: 32 });
    game.disconnect();
    await expect(moving).rejects.toMatchObject({ code: 'not_found' });
    expect(game.isConnected).toBe(false);
  });

  test('comes back after a break, with the last viewport that was accepted', async () => {
    const { relay, game } = await relayed();
    const view = await game.watch(await firstWorld(game), viewport);
    await expect(view.move({ ...viewport, width: 0 })).rejects.toMatchObject({ code: 'invalid_input' });
    const log = heard(game, 'map');
    relay.cut();
    relay.down = false;
    await log.count(1);
  });
});

describe('tokens', () => {
  function storage() {
    const items = new Map();
    return {
      items,
      getItem: async (key) => items.get(key),
      setItem: async (key, value) => items.set(key, value),
      removeItem: async (key) => items.delete(key),
    };
  }

  /** Tokens last an hour, so the network says that those on its list have expired. */
  function ageing() {
    const network = {
      expired: new Set(),
      refreshes: 0,
      fetch: async (url, init) => {
        if (url.endsWith('/refresh')) network.refreshes++;
        if (!network.expired.has(init.headers.get('authorization')?.slice(7))) return fetch(url, init);
        const headers = { 'content-type': 'application/problem+json' };
        return Response.json({ code: 'token_expired', status: 401, detail: '' }, { status: 401, headers });
      },
      age: ({ items }) => network.expired.add(JSON.parse(items.get('guildhall.session')).accessToken),
    };
    return network;
  }

  test('many calls share one refresh, and two tabs do not end their session', async () => {
    const [network, shared] = [ageing(), storage()];
    const options = { url, storage: shared, fetch: network.fetch };
    const first = await player(options);
    const second = new Guildhall(options);
    expect(await second.restore()).toBe(first.guildId);

    network.age(shared);
    await times(20, () => first.call('guild.get'));
    await second.call('guild.get');
    expect(network.refreshes).toBe(1);
    for (let round = 0; round < 3; round++) {
      network.age(shared);
      const guilds = await times(10, (n) => [first, second][n % 2].call('guild.get'));
      expect(new Set(guilds.map(({ id }) => id))).toEqual(new Set([first.guildId]));
    }
  });

  test('a session that is ended elsewhere signs the client out, and clears its storage', async () => {
    const kept = storage();
    const game = await player({ storage: kept });
    const log = heard(game, 'signedOut');
    await game.connect();
    const { refreshToken } = JSON.parse(kept.items.get('guildhall.session'));
    await new Guildhall({ url }).call('auth.signOut', { refreshToken });
    await log.count(1);
    expect([log[0].code, kept.items.size, game.guildId, game.isConnected]).toEqual([
      'session_ended',
      0,
      undefined,
      false,
    ]);
    await expect(game.call('guild.get')).rejects.toMatchObject({ code: 'unauthenticated' });
    await game.call('auth.device', { deviceId: game.deviceId });
    await game.connect();
    await game.signOut();
    expect([log.length, kept.items.size, game.isConnected]).toEqual([2, 0, false]);
  });

  test('damaged storage counts as signed out', async () => {
    for (const text of ['{', 'null', '{"accessToken":1}']) {
      expect(await new Guildhall({ url, storage: { ...storage(), getItem: () => text } }).restore()).toBeUndefined();
    }
  });
});
