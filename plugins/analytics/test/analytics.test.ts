// The cases share one game and follow each other, since five weeks of play cost more than any of them.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { analytics, analyticsContract, audiencesContract, standardPlugins, world } from 'guildhall/server';
import { beforeAll, expect, test } from 'vitest';
import { Dice } from '#bots';
import { codeOf, DAY, exportOf, HOUR, jumpInto, MINUTE, repeated, shareServer } from '../../../test/support/plugins.js';
import { storesWith } from '../../purchases/test/support.js';
import { FILES, Play, STEPS } from './play.js';
import { dateOf, Tally } from './tally.js';
import { byText } from '../../../test/support/order.js';

const DAYS = 36;
const { content, env, apple } = await storesWith(FILES);
const config = { content, plugins: standardPlugins.filter((plugin) => plugin !== world) };
const tally = new Tally();
let server, play, days;
shareServer(config, (started) => (server = started), env);

const report = (name, input = {}) => server.operator(analyticsContract.operations[name], input);
const whole = (name, input = {}) => report(name, { days: days.length, ...input });
const armsOf = async ({ guildId }) => (await server.operator(audiencesContract.operations.ofPlayer, { guildId })).arms;

const holdOpen = (work) =>
  server.database.$transaction(
    async (transaction) => {
      await transaction.$executeRaw`SET LOCAL idle_in_transaction_session_timeout = 0`;
      await work(transaction);
    },
    { timeout: 60_000 },
  );

async function playDay(roll) {
  for (let count = 1 + Math.floor(roll() * 3); count > 0; count--) await play.found();
  for (const guild of tally.guilds) {
    for (const purchase of guild.purchases)
      if (roll() < (purchase.isRefunded ? 0.04 : 0.015)) await play.toggleRefund(guild, purchase);
    if (guild.isDeleted || roll() > (guild.founded === play.today ? 0.8 : 0.22)) continue;
    await play.visit(guild, armsOf);
    if (roll() < 0.7) await play.buy(guild, STEPS[Math.floor(roll() * 3)]);
    if (roll() < 0.22) await play.pay(guild, roll() < 0.15);
    if (roll() < 0.04) await play.leave(guild);
  }
}

beforeAll(async () => {
  const dice = new Dice('analytics');
  const roll = () => dice.roll();
  play = new Play(server, apple, tally, roll);
  await jumpInto(server, DAY, 6 * HOUR);
  days = repeated(DAYS + 1, (place) => play.today + place);
  for (let day = 0; day < DAYS; day++) {
    await playDay(roll);
    if (day === 15) {
      // The last visits are still in memory at the stop, and those after it are repeats.
      await server.restart();
      await playDay(roll);
    }
    await play.nextDay();
  }
  const deleted = tally.guilds.find(({ isDeleted, purchases }) => isDeleted && purchases.length > 0);
  await play.toggleRefund(deleted, deleted.purchases[0]);
  await server.clock.jump(MINUTE);
});

test('daily, weekly and monthly players equal the tally, and only today is open', async () => {
  const expected = days.map((day) => ({ ...tally.players(day), status: day < play.today ? 'complete' : 'open' }));
  expect((await whole('players')).days).toEqual(expected);
  expect((await report('players', { days: 3, to: dateOf(days[33]) })).days).toEqual(expected.slice(31, 34));
  expect(await codeOf(report('players', { to: dateOf(play.today + 1) }))).toBe('invalid_input');
});

test.each(['day', 'week', 'month'])('retention by %s equals the tally', async (by) => {
  const startsCohort = {
    day: () => true,
    week: (date) => date.getUTCDay() === 1,
    month: (date) => date.getUTCDate() === 1,
  }[by];
  const groups = [];
  for (const day of days) {
    if (groups.length === 0 || startsCohort(new Date(day * DAY))) groups.push([]);
    if (day < play.today) groups.at(-1).push(day);
  }
  const expected = groups
    .filter((group) => group.length > 0)
    .map((group) => ({
      date: dateOf(group[0]),
      guilds: tally.guilds.filter(({ founded }) => group.includes(founded)).length,
      returns: [1, 2, 3, 4, 5, 6, 7, 14, 30, 60, 90].map((age) => tally.returns(group, age, play.today)),
    }));
  expect((await whole('retention', { by })).cohorts).toMatchObject(expected);
});

test('a funnel equals the tally, in whatever order its steps were done', async () => {
  for (const first of [0, 20]) {
    const { funnels } = await report('funnels', { days: days.length - first });
    expect(funnels.find(({ id }) => id === 'stall')).toMatchObject(tally.funnel(STEPS, days[first]));
  }
  expect(tally.funnel(STEPS, 0).steps.at(-1).guilds).toBeGreaterThan(0);
});

test.each([false, true])('revenue equals the tally in each currency, with sandbox %s', async (sandbox) => {
  for (const currency of ['EUR', 'JPY']) {
    const sales = (only?) =>
      tally.sales((one, day) => one.sandbox === sandbox && one.currency === currency && day === (only ?? day));
    const revenue = await whole('revenue', { currency, sandbox });
    expect(sales().purchases).toBeGreaterThan(0);
    expect(revenue.currencies).toContainEqual({ currency, ...sales() });
    expect(revenue.products).toEqual([{ productId: 'tokens', name: 'Tokens', store: 'apple', ...sales() }]);
    expect(revenue.days).toMatchObject(days.map((day) => ({ ...sales(day), payers: tally.payers(day, sandbox) })));
  }
});

test('sources and sinks equal the tally by day, and by reason and month', async () => {
  const economy = await whole('economy', { asset: 'tokens' });
  expect(economy.days).toMatchObject(days.map((day) => tally.economy((flow) => flow.day === day)));
  const reasons = [...new Set(tally.flows.map(({ reason }) => reason))];
  expect(reasons).toEqual(expect.arrayContaining(['purchases.refunded', 'purchases.refundReversed', 'guild.deleted']));
  expect(economy.reasons).toHaveLength(reasons.length);
  for (const reason of reasons) {
    const inMonth = (month) => tally.economy((flow) => flow.reason === reason && dateOf(flow.day).startsWith(month));
    expect(economy.reasons).toContainEqual({ reason, ...inMonth(''), months: economy.months.map(inMonth) });
  }
  expect(await codeOf(report('economy', { asset: 'tokns' }))).toBe('not_found');
});

test('the arms of experiments equal the tally', async () => {
  const { experiments } = await report('experiments');
  expect(experiments.map(({ id }) => id)).toEqual(['late', 'welcome']);
  let intervals = 0;
  for (const { id, arms, retention, conversion, revenue } of experiments) {
    const expected = arms.map((arm) => tally.arm(id, arm.id, play.today));
    expect(arms).toMatchObject(expected.map(({ guilds }) => ({ guilds })));
    expect(conversion).toMatchObject(expected.map(({ guilds, converted }) => ({ guilds, count: converted })));
    for (const { day, arms } of retention) expect(arms).toMatchObject(expected.map((arm) => arm.returns(day)));
    expect(revenue.map(({ currency }) => currency)).toEqual(['EUR', 'JPY']);
    for (const [place, { value, count, interval }] of revenue[0].arms.entries()) {
      const spending = expected[place].spending('EUR');
      const mean = spending.reduce((sum, micros) => sum + micros) / spending.length;
      const variance = spending.reduce((sum, micros) => sum + (micros - mean) ** 2, 0) / (spending.length - 1);
      expect([value, count]).toEqual([mean, spending.filter(Boolean).length]);
      if (count < 10) expect(interval).toBeNull();
      else
        expect(interval.high, `${++intervals}`).toBeCloseTo(mean + 1.959964 * Math.sqrt(variance / spending.length), 2);
    }
  }
  expect(intervals).toBeGreaterThan(0);
});

test("a guild's history is exported, and nothing names a deleted one", async () => {
  const guild = tally.guilds.find(({ isDeleted, purchases }) => !isDeleted && purchases.length > 0);
  await play.visit(guild, armsOf);
  await server.clock.jump(MINUTE);
  const [{ activeDates, purchases }] = (await exportOf(guild.player)).analytics;
  expect([activeDates, Object.keys(purchases).length]).toEqual([[...guild.days].map(dateOf), guild.purchases.length]);

  const rows = await server.database
    .$queryRaw`SELECT guild_id FROM analytics_guilds UNION SELECT guild_id FROM analytics_facts`;
  const remembered = tally.guilds.filter(
    ({ isDeleted, days, arms }) => !isDeleted && days.size + Object.keys(arms).length > 1,
  );
  expect(rows.map((row) => row.guild_id).sort(byText)).toEqual(
    remembered.map(({ player }) => player.guildId).sort(byText),
  );
});

test('a ledger row that commits after a later one counts once, and a day that waits says so', async () => {
  const { database } = server;
  const sourcesToday = async () => (await report('economy', { asset: 'tokens', days: 1 })).days[0].sources;
  const [guild, before] = [await play.found(), await sourcesToday()];
  let rollup: Promise<unknown> | undefined;
  await holdOpen(async (transaction) => {
    const row = {
      ownerId: crypto.randomUUID(),
      number: 1,
      asset: 'tokens',
      amount: 1000,
      balance: 1000,
      reason: 'late',
    };
    await transaction.ledgerEntry.create({ data: { ...row, transfer: false, at: new Date(server.clock.now) } });
    await play.buy(guild, 'earn');
    rollup = server.clock.jump(MINUTE);
    await sleep(300);
  });
  await rollup;
  await server.clock.jump(MINUTE);
  expect(await sourcesToday()).toBe(before + 1007);
  await database.ledgerEntry.deleteMany({ where: { reason: 'late' } });

  const statuses = async () => (await report('players', { days: 3 })).days.map(({ status }) => status);
  await holdOpen(async (otherProcess) => {
    await otherProcess.$queryRaw`SELECT 1 FROM analytics_progress FOR UPDATE`;
    await play.buy(guild, 'earn');
    await play.nextDay();
    expect(await statuses()).toEqual(['complete', 'pending', 'open']);
  });
  await server.clock.jump(MINUTE);
  expect(await statuses()).toEqual(['complete', 'complete', 'open']);
});

test('an experiment that has left the pack keeps its control', async () => {
  const late = async () => (await report('experiments')).experiments.find(({ id }) => id === 'late');
  const before = await late();
  expect(before.arms.map(({ id }) => id)).toEqual(['old', 'new']);
  await rm(join(content, 'experiments/late.yaml'));
  await server.restart();
  expect(await late()).toEqual({ ...before, isInRelease: false });
});

test('in a game that ran without the plugin, the ledger is taken in, and activity before it is not invented', async () => {
  await server.restart({ content, plugins: config.plugins.filter((plugin) => plugin !== analytics) });
  const before = tally.guilds.length;
  await server.database
    .$executeRaw`DROP TABLE analytics_facts, analytics_guilds, analytics_totals, analytics_progress, analytics_starts, analytics_experiments`;
  await server.database.plugin.delete({ where: { name: 'analytics' } });
  await server.restart(config);
  await play.nextDay();
  const shown = (await report('players', { days: 60 })).days;
  expect(shown.reduce((sum, day) => sum + day.new, 0)).toBe(before);
  expect(shown.slice(-3)).toMatchObject([
    { status: 'unmeasured', active: null },
    { status: 'partial', weekly: null },
    { status: 'open', active: 0, weekly: null },
  ]);
  const { cohorts } = await report('retention', { days: 60 });
  expect(cohorts.flatMap(({ returns }) => returns).filter(({ guilds }) => guilds > 0)).toEqual([]);
  expect((await report('funnels')).funnels[0]).toMatchObject({ from: dateOf(play.today), founded: 0 });
});
