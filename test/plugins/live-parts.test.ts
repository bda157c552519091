// Counters, conditions and lazy timers, and the small features that stand on them.
import { Guildhall } from 'guildhall/client';
import { defineContract, z } from 'guildhall/contract';
import { accessContract, definePlugin, readPack, standardPlugins } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { beforeAll, expect, test } from 'vitest';
import { edit, filesOf, starterWith } from '../support/operator.js';
import {
  codeOf,
  DAY,
  fight,
  get,
  HOUR,
  jumpInto,
  MINUTE,
  outcomes,
  parkedFor,
  post,
  refusalOf,
  repeated,
  shareServer,
  teamsOf,
  walletOf,
} from '../support/plugins.js';

const FILES = {
  'counters/test.yaml': `
- { id: wins, on: battle.settled, when: event.won }
- { id: yard-ticks, on: battle.settled, when: 'event.encounterId == "training-yard"', amount: event.ticks / 100 }
- { id: constructor, on: battle.settled }
- { id: by-zero, on: battle.settled, amount: 1 / (clears - clears) }`,
  'encounters/test.yaml': `
- id: straw
  name: Straw
  custom: { music: calm }
  team: &straw { units: [{ relicId: iron-pike, startingHealth: 0.01 }] }
  rewards: { gems: 1 }
  firstClear: { rewards: { gems: 100 } }
  paidWins: { count: 2, resets: { cron: '0 0 * * *' } }
- { id: toll, name: Toll, team: *straw, cost: { gold: 1 }, rewards: { gems: 1 }, paidWins: { count: 2 } }
- { id: veterans, name: Veterans, team: *straw, requires: counters.wins >= 1 && cleared.straw }
- { id: noon, name: Noon, team: *straw, calendar: { cron: '0 12 * * *', until: '0 13 * * *' } }
- { id: chores, name: Chores, team: *straw, calendar: { cron: '0 0 * * *' }, rewards: { gems: 1 }, paidWins: { count: 1 } }`,
  'shops/test.yaml': `
id: fair
name: Fair
calendar: { cron: '0 0 * * *', until: '0 12 * * *' }
offers:
  - { id: pies, name: Pies, price: { gold: 10 }, rewards: { gems: 1 }, limit: 5, totalLimit: 7 }
  - { id: boxes, name: Boxes, price: { 'item:whetstone': 1 }, lootTableId: trinkets, limit: 9 }
  - { id: elders, name: Elders, price: {}, rewards: { gems: 1 }, limit: 1, requires: age_days >= 1 }`,
  'shops/weekly.yaml': `
id: stall
name: Stall
offers:
  - { id: constructor, name: Ration, price: {}, rewards: { gems: 1 }, limit: 2 }
  - { id: hamper, name: Hamper, price: {}, rewards: { gems: 1 }, limit: 1, calendar: { cron: '0 0 * * THU' } }`,
  'incomes/test.yaml': `
- { id: drip, name: Drip, perHour: { gems: 7 }, capHours: 10, requires: holdings.gold < 1000 }
- { id: share, name: Share, perHour: { gems: 60 / clears }, capHours: 1, requires: clears >= 1 }
- { id: flood, name: Flood, perHour: { gems: 'pow(10, 30)' }, capHours: 1, requires: clears >= 9 }`,
};

const alarmContract = defineContract({
  name: 'alarm',
  operations: { set: post('alarm', { inMs: z.int(), fails: z.boolean().default(false) }), look: get('alarm') },
});
const alarm = definePlugin(alarmContract, {
  state: z.object({ rung: z.int().default(0) }),
  operations: {
    set(guild, { inMs, fails }) {
      if (inMs === 0) guild.cancel('ring', { lazy: true });
      else guild.schedule('ring', { fails }, guild.now + inMs, { key: 'ring', lazy: true });
      return guild.state;
    },
    look: (guild) => guild.state,
  },
  timers: {
    ring(guild, { fails }) {
      guild.grant({ gems: 1 }, 'alarm.rung');
      if (fails) throw new Error('The bell is cracked.');
      guild.set({ rung: guild.state.rung + 1 });
    },
  },
});

let server;
shareServer({ content: starterWith(FILES), plugins: [...standardPlugins, alarm] }, (started) => (server = started));
beforeAll(() => jumpInto(server, DAY, HOUR));

const gemsOf = async (player) => (await walletOf(player)).gems;
const encounterOf = async (player, id) => (await player.encounters.list()).encounters.find((one) => one.id === id);

test('a counter counts in the commit of its event, and a condition reads it', async () => {
  const player = await server.player();
  expect(await encounterOf(player, 'veterans')).toMatchObject({ locked: true });
  expect(await refusalOf(fight(player, 'veterans'))).toBe('409 locked');
  const { ticks } = await fight(player);
  await fight(player, 'straw');
  expect((await player.counters.list()).counters).toMatchObject({
    wins: 2,
    constructor: 2,
    'by-zero': 0,
    'yard-ticks': Math.floor(ticks / 100),
  });
  expect(await fight(player, 'veterans')).toMatchObject({ winner: 'a' });
});

test('a mistake in a counter is reported with its line', async () => {
  const text =
    '- { id: a, on: battle.setled }\n- { id: b, on: battle.settled, when: event.wun }\n- { id: c, on: guild.deleted }';
  const { problems } = await readPack(starterWith({ 'counters/bad.yaml': text })).catch((error) => error);
  expect(problems.map(({ line, message }) => [line, message])).toEqual([
    [1, expect.stringContaining('Did you mean "battle.settled"?')],
    [2, expect.stringContaining('Did you mean "event.won"?')],
    [3, expect.stringContaining('no event "guild.deleted"')],
  ]);
});

test('only so many wins pay in a period, however many are under way at once', async () => {
  const player = await server.player();
  const before = await gemsOf(player);
  await Promise.all(repeated(6, () => fight(player, 'straw')));
  expect(await gemsOf(player)).toBe(before + 102);
  expect(await outcomes(repeated(6, () => fight(player, 'toll')))).toEqual({ accepted: 2, sold_out: 4 });
  expect(await encounterOf(player, 'straw')).toMatchObject({ paidWinsLeft: 0, cleared: true });
  await server.clock.jump(DAY);
  expect(await fight(player, 'straw')).toMatchObject({ rewards: { gems: 1 } });
  expect(await encounterOf(player, 'toll')).toMatchObject({ paidWinsLeft: 0, resetsAt: null });
});

test('a shop and an encounter keep their calendars, and a quantity counts against each limit', async () => {
  await jumpInto(server, DAY, HOUR);
  const player = await server.player({ goods: { 'item:whetstone': 3 } });
  const buy = (offerId, quantity) => player.shop.buy({ shopId: 'fair', offerId, quantity });
  const fair = async () => (await player.shop.list()).shops.find(({ id }) => id === 'fair');
  const { gold } = await walletOf(player);
  expect(await buy('pies', 4)).toMatchObject({ rewards: { gems: 4 }, guild: { wallet: { gold: gold - 40 } } });
  expect(await refusalOf(buy('pies', 2))).toBe('409 sold_out');
  expect(await refusalOf(buy('elders'))).toBe('409 locked');
  expect(await refusalOf(buy('boxes', 9))).toBe('409 insufficient_holdings');
  expect(Object.values((await buy('boxes', 3)).rewards).reduce((a, b) => a + b)).toBe(3);
  expect((await fair()).offers.map(({ id, left }) => [id, left])).toEqual([
    ['pies', 1],
    ['boxes', 6],
  ]);
  expect(await refusalOf(fight(player, 'noon'))).toBe('409 locked');

  await server.clock.jump(11 * HOUR + MINUTE);
  expect([await fair(), await refusalOf(buy('pies'))]).toEqual([undefined, '409 not_offered']);
  expect((await encounterOf(player, 'noon')).endsAt).toMatch(/T13:00:00/);
  await server.clock.jump(13 * HOUR);
  const { closesAt, offers } = await fair();
  expect(closesAt).toMatch(/T12:00:00/);
  expect(offers.map(({ left }) => left)).toEqual([3, 9, 1]);
});

test("a limit renews with its entry's own calendar, which does not close as it renews", async () => {
  // Weeks that are counted from 1970 begin on a Thursday.
  await jumpInto(server, 7 * DAY, HOUR);
  const player = await server.player();
  const buy = (offerId) => codeOf(player.shop.buy({ shopId: 'stall', offerId }));
  const offers = async () => (await player.shop.list()).shops.find(({ id }) => id === 'stall').offers;
  for (const offerId of ['constructor', 'hamper']) await buy(offerId);
  await fight(player, 'chores');
  expect(await encounterOf(player, 'chores')).toMatchObject({ paidWinsLeft: 0, endsAt: null });
  expect(await offers()).toMatchObject([{ left: 1 }, { left: 0, endsAt: null }]);
  await server.clock.jump(DAY);
  expect([await buy('constructor'), await buy('hamper')]).toEqual(['accepted', 'sold_out']);
  expect(await encounterOf(player, 'chores')).toMatchObject({ paidWinsLeft: 1 });
  await server.clock.jump(6 * DAY);
  expect(await offers()).toMatchObject([{ left: 2 }, { left: 1 }]);
});

test("purchases that version 1 of the shop's state holds still count", async () => {
  await jumpInto(server, DAY, HOUR);
  const player = await server.player();
  const where = { id: player.guildId };
  const { document } = await server.database.guild.findUnique({ where });
  const rotatesAt = Math.floor(server.clock.now / DAY) * DAY + 12 * HOUR;
  document.plugins.shop = { version: 1, state: { purchases: [{ id: 'fair', rotatesAt, counts: { pies: 4 } }] } };
  await server.database.guild.update({ where, data: { document } });
  await server.restart();
  const { shops } = await player.shop.list();
  expect(shops.find(({ id }) => id === 'fair').offers[0]).toMatchObject({ id: 'pies', left: 1 });
});

test('a rate that gives no number is 0, one beyond all measure is bounded, and neither fails the list', async () => {
  const { incomes } = await (await server.player()).idle.list();
  const rateOf = (wanted) => incomes.find(({ id }) => id === wanted).perHour.gems;
  expect(['drip', 'share', 'flood'].map(rateOf)).toEqual([7, 0, 1e12]);
});

test('a lazy timer writes nothing until its guild is used, and then runs once', async () => {
  const [reader, writer, canceller, unlucky] = await Promise.all(repeated(4, () => server.player()));
  for (const player of [reader, writer, canceller]) await player.alarm.set({ inMs: HOUR });
  await canceller.alarm.set({ inMs: 0 });
  await unlucky.alarm.set({ inMs: HOUR, fails: true });
  const gems = await gemsOf(unlucky);
  await server.clock.advance(2 * HOUR);
  expect(await server.database.ledgerEntry.count({ where: { reason: 'alarm.rung' } })).toBe(0);

  expect(await Promise.all(repeated(5, () => reader.alarm.look()))).toEqual(repeated(5, () => ({ rung: 1 })));
  expect(await writer.alarm.set({ inMs: DAY })).toEqual({ rung: 1 });
  expect(await canceller.alarm.look()).toEqual({ rung: 0 });
  expect(await gemsOf(unlucky)).toBe(gems);
  expect(await parkedFor(server, unlucky)).toMatchObject([{ op: 'alarm.timer.ring' }]);
});

test('idle income loses nothing to frequent collection, pays once, and stops at its cap', async () => {
  const player = await server.player();
  const before = await gemsOf(player);
  const collect = () => player.idle.collect({ incomeId: 'drip' });
  for (let step = 0; step < 12; step++) {
    await server.clock.jump(5 * MINUTE);
    await Promise.all(repeated(3, collect));
  }
  expect(await gemsOf(player)).toBe(before + 7);
  await server.clock.jump(DAY);
  expect((await collect()).rewards).toEqual({ gems: 70 });
  await server.give(player, { gold: 1000 });
  expect(await codeOf(collect())).toBe('locked');
});

test('idle income does not wait for a collection that a clock which ran ahead has dated', async () => {
  await server.clock.reset();
  const player = await server.player();
  await server.clock.jump(30 * DAY);
  await player.idle.collect({ incomeId: 'drip' });
  await server.clock.reset();
  await server.clock.jump(HOUR);
  expect((await player.idle.collect({ incomeId: 'drip' })).rewards).toEqual({ gems: 7 });
});

test('a rank is paid for once, and its modifiers and perk go into battle', async () => {
  const player = await server.player({ goods: { gems: 200 } });
  const [{ vesselId }] = (await player.guild.get()).lineup;
  const raise = (pathId, to) => player.growth.raise({ vesselId, pathId, to });
  expect(await outcomes(repeated(4, () => raise('level', 3)))).toEqual({ accepted: 1, already_there: 3 });
  expect([await codeOf(raise('level', 6)), await codeOf(raise('level', 21))]).toEqual(['locked', 'not_offered']);
  expect((await raise('stars', 3)).price).toEqual({ gems: 200 });
  const battle = await fight(player);
  const [unit] = (await teamsOf(server, battle))[0].units;
  expect(unit.perkIds).toContain('renowned');
  expect(unit.modifiers.max_health.percentAdd).toBeCloseTo(0.11);
  const healthOf = async (who, { id }) =>
    (await who.battles.replay({ id })).events.find(({ maxHealth }) => maxHealth).maxHealth;
  const other = await server.player();
  expect(await healthOf(player, battle)).toBeGreaterThan(await healthOf(other, await fight(other)));
});

test('a maintenance keeps out all but its testers, through a restart, and spends no key', async () => {
  const [player, tester] = await Promise.all(repeated(2, () => server.player()));
  const { setMaintenance, endMaintenance } = accessContract.operations;
  await server.operator(setMaintenance, { message: 'Back soon.', allowedGuildIds: [tester.guildId], reason: 'A move' });
  await server.restart();
  const alms = () => player.call('shop.buy', { shopId: 'market', offerId: 'alms' }, { idempotencyKey: 'alms' });
  await expect(alms()).rejects.toMatchObject({ status: 503, code: 'maintenance', message: 'Back soon.' });
  expect((await player.access.get()).maintenance).toMatchObject({ message: 'Back soon.', endsAt: null });
  expect(await codeOf(tester.guild.get())).toBe('accepted');
  await server.operator(endMaintenance, { reason: 'Done' });
  expect(await codeOf(alms())).toBe('accepted');
});

test('custom data reaches the catalogue, and an old client is refused on each transport', async () => {
  const directory = starterWith(FILES);
  edit(directory, 'pack.yaml', (text) => `${text}\ncustom: { banner: spring }\naccess: { leastClientVersion: '1.10' }`);
  const { hash } = await server.operator(admin.uploadRelease, { files: filesOf(directory) });
  await server.operator(admin.activateRelease, { hash, reason: 'A test' });
  for (const [clientVersion, outcome] of [
    [undefined, 'client_outdated'],
    ['1.9.9', 'client_outdated'],
    ['1.10.0', 'accepted'],
  ]) {
    const game = new Guildhall({ url: server.url, clientVersion });
    await game.call('auth.device', { deviceId: crypto.randomUUID() });
    for (const via of ['rest', 'socket']) expect(await codeOf(game.call('guild.get', {}, { via }))).toBe(outcome);
    const { settings, kinds } = await game.call('content.catalogue', { hash });
    expect([settings.custom, kinds.encounters.find(({ id }) => id === 'straw').custom]).toEqual([
      { banner: 'spring' },
      { music: 'calm' },
    ]);
    game.disconnect();
  }
});
