// Neither a plugin's mistake nor a greedy player loses or doubles anything.
import { defineContract, z } from 'guildhall/contract';
import {
  defineActor,
  definePlugin,
  flow,
  mail,
  mailContract,
  Problem,
  withLookup,
  withOptions,
  writer,
} from 'guildhall/server';
import { expect, test } from 'vitest';
import { codeOf, fight, get, leave, MINUTE, parkedFor, post, shareServer, walletOf } from '../support/plugins.js';

const toGuild = { to: 'guild', input: z.null() };
const contract = defineContract({
  name: 'fair',
  operations: {
    look: get('fair'),
    gift: post('fair/gifts', { message: z.string(), guildId: z.string() }),
    wind: post('fair/timers'),
    duel: post('fair/duels', { cost: z.record(z.string(), z.int()).optional() }),
    ride: post('fair/rides', { stallId: z.string() }),
    peek: get('fair/peek', {}, { output: z.object({ rides: z.int() }) }),
    write: post('fair/letters', { attachments: z.record(z.string(), z.int()) }),
  },
  messages: {
    unopened: toGuild,
    unwanted: toGuild,
    welcome: toGuild,
    pay: { to: 'guild', input: z.object({ at: z.number() }) },
    board: { to: 'stall', input: z.null(), output: z.object({ rides: z.int() }) },
    inspect: { to: 'stall', input: z.null(), readOnly: true },
  },
  events: { knocked: z.object({}) },
});
const { messages } = contract;

const refuse = () => Promise.reject(new Problem('not_found', 'There is no such stall.'));

const stall = defineActor(contract, {
  kind: 'stall',
  state: z.object({ rides: z.int().default(0), secret: z.string().default('The cups are glued.') }),
  messages: {
    board: (self) => self.set({ rides: self.state.rides + 1 }) ?? self.state,
    inspect: (self) => self.state,
  },
});

const fair = definePlugin(contract, {
  state: z.object({ heard: z.array(z.string()).default([]) }),
  actors: [stall],
  operations: {
    look: (guild) => guild.state,
    gift: (guild, { message, guildId }) =>
      guild.send(messages[message], guildId, null, { goods: { gold: 10 }, reason: 'fair.gift' }) ?? {},
    wind: (guild) => guild.schedule('ring', null, guild.now + MINUTE) ?? {},
    duel: (guild, { cost }) =>
      guild.startBattle({ kind: 'duel', team: { units: [{ relicId: 'barn-door' }] }, cost, rewards: { gold: 9 } }),
    ride: flow(async (guild, { stallId }) => {
      await guild.call(messages.pay, guild.id, { at: guild.now });
      return guild.call(messages.board, stallId, null);
    }),
    peek: (guild) => guild.call(messages.inspect, 'cups', null),
    write: (guild, { attachments }) =>
      guild.send(mailContract.messages.send, guild.id, { subject: 'A prize', attachments }) ?? {},
  },
  messages: {
    unopened: (guild) => guild.emit('fair.knocked', {}),
    unwanted: withOptions({ neverRefuses: true }, withLookup(refuse, Boolean)),
    welcome: (guild) => void guild.receive('fair.welcome'),
    pay: (guild) => guild.pay({ gold: 10 }, 'fair.ride'),
  },
  timers: { ring: withLookup(refuse, Boolean) },
  battles: {
    duel(guild) {
      guild.view();
      throw new Error('The lance has snapped.');
    },
  },
  listeners: {
    'fair.knocked'(guild) {
      guild.receive('fair.gift');
      throw new Error('The parcel has burst.');
    },
    'ledger.changed': (guild, { reason }) => guild.set({ heard: [...guild.state.heard, reason] }),
    'battle.settled': (guild) => guild.set({ heard: [...guild.state.heard, 'settled'] }),
    'guild.renamed': (guild) => guild.grant({ gold: 1 }, 'fair.name', 'a\0b'),
  },
});

const insertNowhere = writer({ columns: {}, sql: (source) => `INSERT INTO nowhere SELECT actor FROM ${source}` });
const scribe = definePlugin(defineContract({ name: 'scribe' }), {
  state: z.object({ isCareless: z.boolean().default(false) }),
  listeners: {
    'ledger.changed'(guild, { asset, reason }) {
      if (asset === 'gems') guild.set({ isCareless: true });
      if (reason === 'fair.welcome') guild.write(insertNowhere({}));
    },
    'battle.settled': (guild) => guild.state.isCareless && guild.write(insertNowhere({})),
  },
  erase: (guild, { isCareless }) => isCareless && guild.write(insertNowhere({})),
});

let server;
shareServer({ plugins: [mail, scribe, fair] }, (started) => (server = started));

test('goods that only a listener took, or that a lookup refused, are parked with their message', async () => {
  const [player, other] = [await server.player(), await server.player()];
  for (const message of ['unopened', 'unwanted']) await player.fair.gift({ message, guildId: other.guildId });
  await server.clock.advance(MINUTE);
  expect(await parkedFor(server, other)).toMatchObject([
    { op: 'fair.unopened', goods: { gold: 10 } },
    { op: 'fair.unwanted', goods: { gold: 10 } },
  ]);
});

test('a timer whose lookup refuses is parked', async () => {
  const player = await server.player();
  await player.fair.wind();
  await server.clock.advance(2 * MINUTE);
  expect(await parkedFor(server, player)).toMatchObject([{ op: 'fair.timer.ring' }]);
});

test("listeners hear a settlement though its plugin's part ran them and then threw", async () => {
  const player = await server.player();
  await player.outcome((await player.fair.duel({})).id);
  expect((await player.fair.look()).heard.slice(-2)).toEqual(['battle.reward', 'settled']);
});

test('a battle cannot be paid for with a relic that is worn', async () => {
  const player = await server.player();
  const { relicId, count } = (await player.guild.get()).relics.find(({ equipped }) => equipped > 0);
  expect(await codeOf(player.fair.duel({ cost: { [`relic:${relicId}`]: count } }))).toBe('in_use');
});

test('a listener whose reference cannot be stored fails alone', async () => {
  const player = await server.player();
  expect((await player.guild.rename({ name: 'Renamed' })).name).toBe('Renamed');
  expect(await parkedFor(server, player)).toMatchObject([{ op: 'fair.on.guild.renamed' }]);
});

test('a repeated flow repeats no step, and its key skips no step of another request', async () => {
  const player = await server.player();
  const ride = (stallId) => player.fair.ride({ stallId }, { idempotencyKey: 'same' });
  const before = (await walletOf(player)).gold;
  expect([await ride('swings'), await ride('swings'), await ride('horses')]).toEqual(Array(3).fill({ rides: 1 }));
  expect((await walletOf(player)).gold).toBe(before - 20);
});

test("a message's reply that an operation passes on shows only what the operation's output does", async () => {
  expect(await (await server.player()).fair.peek()).toEqual({ rides: 0 });
});

test('mail with an unknown attachment is parked', async () => {
  const player = await server.player();
  for (const attachments of [{ gols: 5 }, { gold: 5 }]) await player.fair.write({ attachments });
  await server.clock.advance(MINUTE);
  expect(await parkedFor(server, player)).toMatchObject([{ op: 'mail.send', error: expect.stringContaining('gols') }]);
  expect((await player.mail.list()).mail).toMatchObject([{ attachments: { gold: 5 } }]);
});

test('a listener or an erasure whose rows PostgreSQL refuses fails alone', async () => {
  const player = await server.player({ goods: { gems: 1 } });
  expect(await fight(player)).toMatchObject({ status: 'done', winner: 'a' });
  await server.clock.advance(MINUTE);
  expect((await player.fair.look()).heard).toContain('settled');
  expect(await parkedFor(server, player)).toMatchObject([
    { op: 'scribe.on.battle.settled', error: expect.stringContaining('nowhere') },
  ]);

  await leave(player);
  await server.clock.advance(MINUTE);
  expect(await parkedFor(server, player)).toMatchObject([{ op: 'scribe.$erase' }]);
});

test('so does the listener of an event that a message has caused', async () => {
  const [player, other] = [await server.player(), await server.player()];
  const before = (await walletOf(other)).gold;
  await player.fair.gift({ message: 'welcome', guildId: other.guildId });
  await server.clock.advance(MINUTE);
  expect((await walletOf(other)).gold).toBe(before + 10);
  expect(await parkedFor(server, other)).toMatchObject([{ op: 'scribe.on.ledger.changed' }]);
});
