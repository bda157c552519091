// Copied into a new project, beside the code of the plugin guide, and run there as a test.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { Guildhall, isProblem } from 'guildhall/client';
import { defineConfig, standardPlugins } from 'guildhall/server';
import { startServer } from 'guildhall/testing';
import { afterAll, expect, test } from 'vitest';
import { entry } from './plugins/entry/index.js';
import { fame } from './plugins/fame/index.js';
import { loyalty } from './plugins/loyalty/index.js';
import { mirror } from './plugins/mirror/index.js';
import { notes } from './plugins/notes/index.js';
import { portal } from './plugins/portal/index.js';
import { raffleContract } from './plugins/raffle/contract.js';
import { raffle } from './plugins/raffle/index.js';
import { store } from './plugins/store/index.js';
import { titles } from './plugins/titles/index.js';

const HOUR_MS = 3_600_000;
const asked: string[] = [];
const outside = createServer((request, reply) => {
  asked.push(request.url!);
  void text(request).then((body) => reply.writeHead(body === 'forged' ? 404 : 200).end(body));
}).listen(0, '127.0.0.1');
await once(outside, 'listening');
const url = `http://127.0.0.1:${(outside.address() as AddressInfo).port}`;

const [shop, door] = [store('secret', url), portal(url)];
const plugins = [...standardPlugins, raffle, entry, notes, titles, loyalty, mirror, fame, shop, door] as const;
const server = await startServer(defineConfig({ plugins }));
afterAll(() => server.close().finally(() => outside.close()));

const newPlayer = () => server.player();
const walletOf = async (player: Awaited<ReturnType<typeof newPlayer>>) => (await player.guild.get()).wallet;

test('a raffle pays its pot to one guild, and sends a late stake back', async () => {
  const [first, second, late] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const round = { roundId: 'first' };
  await first.raffle.enter(round);
  expect(await second.entry.enter(round)).toEqual({ tickets: 1 });
  await server.clock.advance(HOUR_MS + 1000);
  const { pot, winnerId } = await late.raffle.show(round);
  expect(pot).toBe(0);
  for (const one of [first, second]) expect((await walletOf(one)).gold).toBe(one.guildId === winnerId ? 210 : 190);

  await late.connect();
  const refused = new Promise((hear) => late.on('raffle.refused', hear));
  expect(await late.entry.enter(round)).toEqual({ tickets: 0 });
  expect(await refused).toEqual({ code: 'round_closed' });
  expect((await walletOf(late)).gold).toBe(200);
});

test('the pot of a deleted winner is written off', async () => {
  const [winner, other] = [await newPlayer(), await newPlayer()];
  await winner.entry.enter({ roundId: 'second' });
  const winnerId = winner.guildId;
  await winner.account.delete({ confirm: winnerId });
  await server.clock.advance(HOUR_MS + 1000);
  expect(await other.raffle.show({ roundId: 'second' })).toEqual({ pot: 0, winnerId });
});

test('notes are replaced by title, and listed in pages', async () => {
  const player = await newPlayer();
  for (const [body, title] of ['b', 'a', 'b'].entries()) await player.notes.write({ title, body: `${body}` });
  expect(await player.notes.list({ limit: 1 })).toEqual({ notes: ['1'], next: 'a' });
  expect(await player.notes.list({ after: 'a' })).toEqual({ notes: ['2'], next: null });
  expect(await player.notes.list({ titlesOnly: true })).toEqual({ notes: ['a', 'b'], next: null });
  expect(await player.notes.list({ titlesOnly: false })).toEqual({ notes: ['1', '2'], next: null });
});

test('a guard, a battle and a table', async () => {
  const player = await newPlayer();
  await expect(player.mirror.fight()).rejects.toMatchObject({ code: 'locked' });
  await player.outcome((await player.battles.start({ encounterId: 'training-yard' })).id);
  expect(await player.fame.top()).toEqual([{ guildId: player.guildId, wins: 1 }]);
  expect(await player.outcome((await player.mirror.fight()).id)).toMatchObject({ status: 'done' });
  expect(await player.loyalty.show()).toEqual({ stamps: 0, isAllied: false });
  await player.account.delete({ confirm: player.guildId });
  expect(await (await newPlayer()).fame.top()).toEqual([]);
});

test("a store's notice pays once, and only with its signature", async () => {
  const player = await newPlayer();
  const body = JSON.stringify({ orderId: 'A1', guildId: player.guildId, gems: 5 });
  const statuses = [];
  for (const key of ['wrong', 'secret', 'secret']) {
    const headers = { 'x-signature': createHmac('sha256', key).update(body).digest('hex') };
    statuses.push((await fetch(`${server.url}/hooks/store`, { method: 'POST', headers, body })).status);
  }
  expect(statuses).toEqual([401, 204, 204]);
  expect((await walletOf(player)).gems).toBe(5);
  await server.clock.advance(25 * HOUR_MS);
  expect(new Set(asked)).toEqual(new Set(['/orders/A1/delivered', '/close']));
});

test('a ticket signs in, and an operator changes the guild', async () => {
  const game = new Guildhall({ url: server.url, contracts: [door.contract] });
  await expect(game.call('portal.signIn', { ticket: 'forged' })).rejects.toMatchObject({ code: 'invalid_credentials' });
  const { guildId } = await game.call('portal.signIn', { ticket: 'player-1' });
  const input = { guildId, isPatron: true, reason: 'A test' };
  expect(await server.operator(door.contract.operations.setPatron, input)).toEqual({ isPatron: true });
});

test("a contract's ops are typed in the SDK", async () => {
  const game = new Guildhall({ url: server.url, contracts: [raffleContract] });
  await game.call('auth.device', { deviceId: crypto.randomUUID() });
  // @ts-expect-error The op is misspelt.
  await expect(game.call('raffle.entre', { roundId: 'a' })).rejects.toMatchObject({ code: 'not_found' });
  // @ts-expect-error The id is text.
  await expect(game.call('raffle.enter', { roundId: 1 }, { via: 'socket' })).rejects.toMatchObject({
    code: 'invalid_input',
  });
  game.disconnect();
  const refusal = raffleContract.problem('round_closed', 'Too late.');
  expect(isProblem<typeof raffleContract>(refusal, 'round_closed')).toBe(true);
  // @ts-expect-error The code is misspelt.
  expect(isProblem<typeof raffleContract>(refusal, 'round_close')).toBe(false);
});

test("the API's description has the routes of the standard plugins and of the game's own", async () => {
  const description = await (await fetch(`${server.url}/openapi.json`)).text();
  const names = plugins.flatMap(({ contract }) => Object.values<{ name: string }>(contract.operations));
  expect(names.filter(({ name }) => !description.includes(`"operationId":"${name}"`))).toEqual([]);
});

test('the audit is clean', async () => expect((await server.audit()).problems).toEqual([]));
