// A plugin that fails harms no other plugin and no other guild.
import { defineContract, z } from 'guildhall/contract';
import { definePlugin, Problem, withLookup } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { beforeEach, expect, test } from 'vitest';
import {
  codeOf,
  exportOf,
  fight,
  get,
  leave,
  MINUTE,
  parkedFor,
  post,
  shareServer,
  walletOf,
} from '../support/plugins.js';

let isBroken;
let release;
beforeEach(() => void (isBroken = true));

/** Does a little of everything, and then fails unless it has been mended. */
function work(guild) {
  guild.set({ runs: guild.state.runs + 1 });
  guild.grant({ gems: 1 }, 'faulty.work');
  guild.emit('faulty.worked', {});
  if (isBroken) throw new Error('The spring has snapped.');
  return {};
}

const slips = {
  throws: work,
  refuses(guild) {
    guild.grant({ gems: 1 }, 'faulty.work');
    throw new Problem('forbidden', 'No.');
  },
  async isAsync(guild) {
    guild.grant({ gems: 1 }, 'faulty.work');
    await Promise.resolve();
    guild.grant({ gems: 1 }, 'faulty.work');
    return {};
  },
  repliesWrongly: (guild) => void guild.grant({ gems: 1 }, 'faulty.work'),
  paysNegatively: (guild) => guild.pay({ gems: -5 }, 'faulty.work') ?? {},
  grantsFractions: (guild) => guild.grant({ gems: 0.5 }, 'faulty.work') ?? {},
  grantsUnknownGoods: (guild) => guild.grant({ rubies: 1 }, 'faulty.work') ?? {},
  setsUnknownField: (guild) => guild.set({ rans: 1 }) ?? {},
  setsWrongType: (guild) => guild.set({ runs: 'many' }) ?? {},
  outgrowsItsState: (guild) => guild.set({ note: 'x'.repeat(64 * 1024) }) ?? {},
  changesStateInPlace: (guild) => ({ runs: guild.state.runs++ }),
  schedulesADelay: (guild) => guild.schedule('work', null, MINUTE) ?? {},
  schedulesNoTimer: (guild) => guild.schedule('rest', null, guild.now) ?? {},
  emitsUndeclared: (guild) => guild.emit('battle.settled', {}) ?? {},
};

const contract = defineContract({
  name: 'faulty',
  operations: {
    look: get('faulty'),
    slip: post('faulty/slips', { slip: z.string() }),
    note: post('faulty/notes', { note: z.string() }),
    wind: post('faulty/timers'),
    duel: post('faulty/duels'),
    peek: get('faulty/peek'),
    review: post('admin/faulty/reviews', {}, { role: 'support' }),
  },
  events: { worked: z.object({}) },
});
const faulty = definePlugin(contract, {
  state: z.object({ runs: z.int().default(0), note: z.string().default('') }),
  operations: {
    look: (guild) => guild.state,
    slip: (guild, { slip }) => slips[slip](guild),
    note: (guild, { note }) => guild.set({ note }) ?? {},
    wind: (guild) => guild.schedule('work', null, guild.now + MINUTE) ?? {},
    duel: (guild) =>
      guild.startBattle({ kind: 'duel', team: { units: [{ relicId: 'barn-door' }] }, rewards: { gold: 9 } }),
    peek: (guild) => work(guild),
    review: withLookup(
      () => new Promise((resolve) => (release = resolve)),
      () => ({}),
    ),
  },
  timers: { work },
  battles: { duel: work },
  listeners: {
    'battle.settled': (guild, { kind }) => kind === 'encounter' && work(guild),
    // PostgreSQL would refuse this, and with it the whole commit.
    'guild.renamed': (guild) => guild.set({ note: 'a\0b' }),
  },
  erase() {
    if (isBroken) throw new Error('The spring has snapped.');
  },
});

const witness = definePlugin(defineContract({ name: 'witness', operations: { look: get('witness') } }), {
  state: z.object({ battles: z.int().default(0), works: z.int().default(0) }),
  uses: [contract],
  operations: { look: (guild) => guild.state },
  listeners: {
    'battle.settled': (guild) => guild.set({ battles: guild.state.battles + 1 }),
    'faulty.worked': (guild) => guild.set({ works: guild.state.works + 1 }),
  },
});

let server;
shareServer({ plugins: [faulty, witness] }, (started) => (server = started));

const traces = async (player) => ({
  runs: (await player.faulty.look()).runs,
  gems: (await walletOf(player)).gems,
  works: (await player.witness.look()).works,
});
const [NEVER, ONCE] = [0, 1].map((count) => ({ runs: count, gems: count, works: count }));

test.each(Object.keys(slips))('a command that %s changes nothing, and those beside it commit', async (slip) => {
  const [player, other] = [await server.player(), await server.player()];
  await player.connect();
  const calls = [
    player.faulty.note({ note: 'kept' }),
    player.faulty.slip({ slip }),
    other.faulty.note({ note: 'too' }),
  ];
  const code = slip === 'refuses' ? 'forbidden' : 'internal';
  expect(await Promise.all(calls.map(codeOf))).toEqual(['accepted', code, 'accepted']);
  expect(await traces(player)).toEqual(NEVER);
  expect([await player.faulty.look(), await other.faulty.look()]).toMatchObject([{ note: 'kept' }, { note: 'too' }]);
});

test('a fault shows no player its cause, a GET changes nothing, and a state may fill its limit', async () => {
  const player = await server.player();
  await expect(player.faulty.slip({ slip: 'throws' })).rejects.not.toThrow('spring');
  isBroken = false;
  expect(await codeOf(player.faulty.peek())).toBe('internal');
  const room = 64 * 1024 - JSON.stringify({ runs: 0, note: '' }).length;
  expect(await codeOf(player.faulty.note({ note: 'x'.repeat(room) }))).toBe('accepted');
  expect(await codeOf(player.faulty.note({ note: 'x'.repeat(room + 1) }))).toBe('internal');
});

test("a player's text that cannot be stored is refused as bad input", async () => {
  const player = await server.player();
  for (const note of ['a\0b', '\ud800', '\\\0'])
    expect(await codeOf(player.faulty.note({ note }))).toBe('invalid_input');
  await player.faulty.note({ note: '\\u0000 \\ud800 🛡 \u0001' });
  expect((await player.faulty.look()).note).toBe('\\u0000 \\ud800 🛡 \u0001');
});

test('a battle settles though a listener throws; its event is parked, and a retry runs that listener alone', async () => {
  const player = await server.player();
  expect(await fight(player)).toMatchObject({ status: 'done', winner: 'a' });
  expect(await traces(player)).toEqual(NEVER);
  const [parked, ...others] = await parkedFor(server, player);
  expect(others).toEqual([]);
  expect(parked).toMatchObject({ op: 'faulty.on.battle.settled', error: expect.stringContaining('spring') });

  await server.operator(admin.retryParked, { id: parked.id });
  await server.clock.advance(MINUTE);
  expect(await parkedFor(server, player)).toMatchObject([{ id: parked.id, tries: 3 }]);
  isBroken = false;
  await server.operator(admin.retryParked, { id: parked.id });
  await server.settle();
  expect(await traces(player)).toEqual(ONCE);
  expect((await player.witness.look()).battles).toBe(1);
  expect(await codeOf(server.operator(admin.retryParked, { id: parked.id }))).toBe('not_found');
});

test('a listener whose state cannot be stored fails alone', async () => {
  const player = await server.player();
  expect((await player.guild.rename({ name: 'Renamed' })).name).toBe('Renamed');
  expect(await parkedFor(server, player)).toMatchObject([{ op: 'faulty.on.guild.renamed' }]);
});

test("a battle settles and pays though its plugin's settlement throws, which can be run again", async () => {
  const player = await server.player();
  expect(await player.outcome((await player.faulty.duel()).id)).toMatchObject({ winner: 'a', rewards: { gold: 9 } });
  expect(await parkedFor(server, player)).toMatchObject([{ op: 'battle.ended.duel' }]);
  isBroken = false;
  expect(await server.operator(admin.retryAllParked, { op: 'battle.ended.duel' })).toEqual({ messages: 1 });
  await server.settle();
  expect([await traces(player), (await walletOf(player)).gold]).toEqual([ONCE, 209]);
});

test('a timer that throws is tried three times and parked, and holds up nothing', async () => {
  const players = [await server.player(), await server.player()];
  for (const player of players) await player.faulty.wind();
  await server.clock.advance(2 * MINUTE);
  for (const player of players) {
    expect(await parkedFor(server, player)).toMatchObject([{ op: 'faulty.timer.work', tries: 3 }]);
    expect(await traces(player)).toEqual(NEVER);
  }
  isBroken = false;
  await players[0].faulty.wind();
  await server.clock.advance(2 * MINUTE);
  expect(await traces(players[0])).toEqual(ONCE);
  expect(await server.operator(admin.retryAllParked, { op: 'faulty.timer.work' })).toEqual({ messages: 2 });
  await server.settle();
  expect([(await traces(players[0])).runs, await traces(players[1])]).toEqual([2, ONCE]);
});

test("a guild is deleted though a plugin's erasure throws, which can be run again", async () => {
  const player = await server.player();
  const { guildId } = player;
  await leave(player);
  expect(await codeOf(server.operator(admin.getPlayer, { guildId }))).toBe('not_found');
  expect(await parkedFor(server, { guildId })).toMatchObject([{ op: 'faulty.$erase' }]);
  isBroken = false;
  await server.operator(admin.retryAllParked, { op: 'faulty.$erase' });
  await server.clock.advance(MINUTE);
  expect(await parkedFor(server, { guildId })).toEqual([]);
});

test("a ban does not wait for another operator's slow lookup", async () => {
  const { guildId } = await server.player();
  const review = server.operator(contract.operations.review);
  await expect.poll(() => release, { interval: 5 }).toBeDefined();
  const ban = server.operator(admin.ban, { guildId, reason: 'Cheating' });
  expect(await Promise.race([ban.then(() => 'ban'), review.then(() => 'review', String)])).toBe('ban');
  await server.operator(admin.createKey, { name: 'meanwhile', role: 'viewer' });
  release();
  await review;
  expect((await server.operator(admin.listAudit)).items[0]).toMatchObject({ action: 'faulty.review' });
});

test('a state upgrade that throws stops its own plugin for that guild alone, and loses nothing', async () => {
  const player = await server.player();
  await player.faulty.note({ note: 'old' });
  const upgrade = (state) => {
    state.note += ' and upgraded';
    if (isBroken) throw new Error('The spring has snapped.');
    return state;
  };
  await server.restart({ plugins: [{ ...faulty, upgrades: [upgrade] }, witness] });
  expect(await codeOf(player.faulty.look())).toBe('internal');
  expect(await (await server.player()).faulty.look()).toEqual({ runs: 0, note: '' });
  expect((await fight(player)).status).toBe('done');
  expect((await player.witness.look()).battles).toBe(1);
  const stored = { version: 1, state: { runs: 0, note: 'old' } };
  expect((await exportOf(player)).guild[0].plugins.faulty).toEqual(stored);
  expect((await server.operator(admin.getPlayer, { guildId: player.guildId })).plugins.faulty).toEqual(stored.state);

  isBroken = false;
  await server.operator(admin.retryParked, { id: (await parkedFor(server, player))[0].id });
  await server.settle();
  expect(await player.faulty.look()).toEqual({ runs: 1, note: 'old and upgraded' });

  // An older plugin must not read, and so spoil, what a newer one has stored.
  await server.restart({ plugins: [faulty, witness] });
  expect(await codeOf(player.faulty.note({ note: '' }))).toBe('internal');
  expect((await exportOf(player)).guild[0].plugins.faulty.version).toBe(2);
});
