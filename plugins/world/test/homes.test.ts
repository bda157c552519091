// Under the default brakes: plunder, warnings, moves and absence, and what the inbox tells of them.
import { inbox, shop, world } from 'guildhall/server';
import { beforeAll, expect, test } from 'vitest';
import { edit, starterWith } from '../../../test/support/operator.js';
import {
  codeOf,
  DAY,
  fight,
  HOUR,
  jumpInto,
  MINUTE,
  outcomes,
  pushesTo,
  repeated,
  shareServer,
  walletOf,
} from '../../../test/support/plugins.js';
import { addYard } from '../../../test/support/yard.js';

const content = starterWith();
edit(content, 'pack.yaml', (text) =>
  text.replace(/^world:\n/m, 'world:\n  shieldSeconds: 0\n  raidShieldSeconds: 0\n'),
);

let server, settle, honestGold;
shareServer({ content, plugins: [shop, world, inbox] }, (started) => (server = started));

const goldOf = async ({ game }) => (await walletOf(game)).gold;
const entriesOf = async ({ game }, kind) => (await game.inbox.list()).entries.filter((entry) => entry.kind === kind);
const withGold = async (x, y, gold) => settle(x, y, await server.player({ goods: { gold } }));
const lastVessel = async ({ game }) => ({ lineup: (await game.guild.get()).lineup.slice(-1) });
const growUp = () => jumpInto(server, DAY, 2 * DAY + HOUR);

// Honest play is one sitting of a new guild, on the two easiest encounters alone.
beforeAll(async () => {
  settle = await addYard(server);
  const game = await server.player();
  const before = await goldOf({ game });
  await Promise.all(repeated(20, () => fight(game)));
  await Promise.all(repeated(10, () => fight(game, 'bandit-toll')));
  honestGold = (await goldOf({ game })) - before;
});

test('a new guild neither plunders nor is worth plundering, and no starting set passes by plunder', async () => {
  const [main, idle] = [await settle(2, 2), await settle(5, 2)];
  const [first, ...others] = (await idle.game.guild.get()).roster;
  await idle.game.roster.setLineup({ lineup: [{ vesselId: first.vesselId }] });
  for (const { vesselId } of others) await idle.game.roster.dismiss({ vesselId });
  for (const { relicId, count, equipped } of (await idle.game.guild.get()).relics)
    if (count > equipped) await idle.game.shop.sell({ asset: `relic:${relicId}`, count: count - equipped });
  await growUp();
  const fresh = await withGold(2, 5, 9000);
  for (const order of ['plunder', 'siege']) expect(await codeOf(fresh.send(order, main.home))).toBe('locked');
  const { id: marchId } = await fresh.send('move', await fresh.freeTile(2, 9));
  const { x, y } = main.home;
  expect(await codeOf(fresh.call('marches.order', { marchId, order: 'plunder', x, y }))).toBe('locked');

  const before = await goldOf(main);
  for (const victim of [fresh, idle]) {
    await main.send('plunder', victim.home);
    expect(await main.endsRaid()).toBe(true);
    expect(await entriesOf(victim, 'home.plundered')).toMatchObject([{ details: { goods: {} } }]);
  }
  expect(await goldOf(main)).toBe(before);
});

test('a rich farm gives a guild less in a day than honest play, and a home loses no more to many raiders', async () => {
  const [main, second] = [await settle(36, 2), await settle(39, 2)];
  const farm = [await withGold(36, 5, 50_000), await withGold(39, 5, 50_000), await withGold(42, 5, 50_000)];
  await growUp();
  const [start, rich, { lineup }] = [await goldOf(main), await goldOf(farm[0]), await main.game.guild.get()];
  // Marches that are out together each find the whole of the day's cap free.
  for (const [place, alt] of farm.entries())
    await main.send('plunder', alt.home, { lineup: place === 0 ? [lineup[0], lineup[3]] : [lineup[place]] });
  await main.endsRaid();
  const cap = (await goldOf(main)) - start;
  expect(cap).toBeGreaterThan(0);
  expect(cap).toBeLessThan(honestGold / 2);
  const forfeited = (await entriesOf(main, 'plunder.forfeited')).map(({ details }) => details.goods.gold);
  expect(forfeited.reduce((sum, gold) => sum + gold)).toBe(500);
  expect(await codeOf(main.send('plunder', farm[0].home))).toBe('daily_limit');

  await second.send('plunder', farm[0].home);
  await second.endsRaid();
  expect(rich - (await goldOf(farm[0]))).toBe(cap);
  await server.clock.jump(DAY);
  await main.send('plunder', farm[0].home);
  await main.endsRaid();
  expect((await goldOf(main)) - start).toBe(2 * cap);
});

test("another march's load counts as plunder, and a new guild's cannot be taken", async () => {
  const [main, old] = [await settle(2, 28), await settle(5, 28)];
  await growUp();
  const start = await goldOf(main);
  async function rob(alt) {
    const streams = (await alt.objects()).filter(({ name, amount }) => name === 'gold-stream' && amount === 600);
    const { id: marchId } = await alt.send('gather', streams[0], await lastVessel(alt));
    await server.clock.advance(3 * MINUTE);
    await alt.call('marches.order', { marchId, order: 'move', x: 10, y: 26 });
    await server.clock.advance(3 * MINUTE);
    const { load } = (await alt.call('worlds.home')).marches[0];
    const robber = await main.send('move', { x: 10, y: 26 });
    await server.clock.advance(MINUTE);
    await main.call('marches.order', { marchId: robber.id, order: 'transport' });
    await main.comesBack();
    expect(await entriesOf(alt, 'march.attacked')).toMatchObject([
      { guildId: main.game.guildId, details: { marchId, outcome: 'lost', x: 10, y: 26 } },
    ]);
    return load.gold;
  }
  expect(await rob(await settle(8, 30))).toBeGreaterThan(0);
  expect(await goldOf(main)).toBe(start);
  const gold = await rob(old);
  expect(await goldOf(main)).toBe(start + gold);
  const { document } = await server.database.guild.findUnique({ where: { id: main.game.guildId } });
  expect(document.plugins.world.state.gained.amounts).toEqual({ gold });
});

test('a guild is warned of a march, hears when it is called off, and finds the report of a raid', async () => {
  const [raider, victim] = [await settle(2, 7), await withGold(42, 8, 1000)];
  await growUp();
  const [warnings, ends] = [
    await pushesTo(victim.game, 'march.incoming'),
    await pushesTo(victim.game, 'march.incomingEnded'),
  ];
  const incoming = async () => (await server.settle(), (await victim.call('worlds.home')).incoming);
  const { id: marchId } = await raider.send('plunder', victim.home);
  const listed = await incoming();
  const [{ arriveAt }] = (await raider.call('worlds.home')).marches;
  const { id, x, y } = victim.home;
  expect(listed).toEqual([
    { marchId, guildId: raider.game.guildId, order: 'plunder', target: { id, kind: 'home', x, y }, arriveAt },
  ]);
  await expect.poll(() => warnings).toEqual([{ worldId: victim.worldId, march: listed[0] }]);
  expect(await codeOf(victim.call('worlds.moveHome', await victim.freeTile(36, 12)))).toBe('in_use');
  await raider.call('marches.order', { marchId, order: 'stay' });
  expect(await incoming()).toEqual([]);
  await expect.poll(() => ends).toMatchObject([{ marchId, calledOff: true }]);

  await victim.send('stay', {}, await lastVessel(victim));
  const before = await goldOf(victim);
  await raider.call('marches.order', { marchId, order: 'plunder', x, y });
  await raider.endsRaid();
  await expect.poll(() => ends.map(({ calledOff }) => calledOff)).toEqual([true, false]);
  const [report] = await entriesOf(victim, 'home.plundered');
  expect(report).toMatchObject({
    guildId: raider.game.guildId,
    details: { goods: { gold: before - (await goldOf(victim)) } },
  });
  expect(report.details.goods.gold).toBeGreaterThan(0);
  expect(await victim.game.battles.replay({ id: report.battleId })).toMatchObject({ winner: 'a' });
});

test('a move is paid once under repeats and parallel calls, and a refused one costs nothing', async () => {
  const player = await withGold(12, 2, 800);
  const move = (to, options?) => player.call('worlds.moveHome', to, options);
  expect((await player.game.worlds.list()).moveCost).toEqual({ gold: 200 });
  expect(await codeOf(move({ x: 45, y: 3 }))).toBe('blocked_tile');
  expect(await goldOf(player)).toBe(1000);
  const to = await player.freeTile(30, 30);
  const moved = await move(to, { idempotencyKey: 'once' });
  expect(moved).toMatchObject({ id: player.home.id, ...to });
  expect(await move(to, { idempotencyKey: 'once' })).toEqual(moved);
  const { home, nextMoveAt } = await player.call('worlds.home');
  expect([home, await goldOf(player)]).toEqual([moved, 800]);
  const until = new Date(nextMoveAt).toISOString();
  await expect(move({ x: 1, y: 1 })).rejects.toMatchObject({ code: 'locked', particulars: { until } });

  await server.clock.jump(DAY);
  const tiles = await Promise.all(repeated(3, (y) => player.freeTile(14, y)));
  expect(await outcomes(tiles.map((tile) => move(tile)))).toEqual({ accepted: 1, locked: 2 });
  expect(await goldOf(player)).toBe(600);
  const poor = await settle(16, 4);
  await poor.call('worlds.moveHome', await poor.freeTile(18, 4));
  expect(await codeOf(poor.call('worlds.moveHome', { x: 1, y: 1 }))).toBe('insufficient_holdings');
});

/** Lets whole days pass, with a sweep after each leap. */
async function pass(...days) {
  for (const leap of days) await server.clock.jump(leap * DAY);
}

test("an absent player's home goes, a newcomer's sooner, and the guild gets all back, is told and can rejoin", async () => {
  const there = await addYard(server);
  const [active, veteran, newcomer] = [await there(2, 2), await there(5, 2), await there(8, 2)];
  await newcomer.send('move', { x: 12, y: 4 });
  const homes = async () => (await active.objects()).filter(({ kind }) => kind === 'home').map(({ id }) => id);
  await pass(1.5);
  await Promise.all([veteran.game.guild.get(), homes()]);
  await pass(1, 1);
  expect(await homes()).toHaveLength(3);
  await pass(1, 0.1);
  expect(await homes()).toEqual([active.home.id, veteran.home.id]);

  expect((await newcomer.game.guild.get()).roster.filter(({ away }) => away)).toEqual([]);
  expect(await entriesOf(newcomer, 'home.removed')).toMatchObject([{ details: { worldId: active.worldId } }]);
  const isJoined = async () => (await newcomer.game.worlds.list()).worlds.at(-1).joined;
  expect([await isJoined(), await codeOf(newcomer.send('stay'))]).toEqual([false, 'not_found']);
  const again = await there(8, 2, newcomer.game);
  expect(await isJoined()).toBe(true);

  // All three are marked now, and two of them come back in time.
  await pass(20);
  await Promise.all([newcomer.game.guild.get(), homes()]);
  await pass(1, 10);
  expect(await homes()).toEqual([active.home.id, again.home.id]);
});

test('a full world gives a new guild the place of an absent one, and never that of one who is back', async () => {
  const tiny = await addYard(server, 'type octile\nheight 1\nwidth 2\nmap\n..\n');
  const [back, absent, late] = [await tiny(), await tiny(), await server.player()];
  expect(await codeOf(tiny(undefined, undefined, late))).toBe('no_room');
  await pass(2.5);
  await back.game.guild.get();
  await server.settle();
  expect((await tiny(undefined, undefined, late)).home).toMatchObject({ x: absent.home.x, y: 0 });
  expect(await codeOf(tiny())).toBe('no_room');
  await server.settle();
  expect(await entriesOf(absent, 'home.removed')).toHaveLength(1);
});
