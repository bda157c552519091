// Tricks with throwaway accounts under the default settings, each beside honest play.
import { beforeAll, expect, test } from 'vitest';
import { attack, weakDefender } from '../../plugins/arena/test/support.js';
import { release } from '../support/live-game.js';
import { uniqueName } from '../support/names.js';
import {
  codeOf,
  DAY,
  fight,
  HOUR,
  jumpInto,
  leave,
  outcomes,
  players,
  repeated,
  shareServer,
  walletOf,
} from '../support/plugins.js';

let server;
let honestGold;
shareServer({}, (started) => (server = started));

const goldOf = async (player) => (await walletOf(player)).gold;
const ratingOf = async (player) => (await player.arena.get()).rating;
const alms = (player) => player.shop.buy({ shopId: 'market', offerId: 'alms' });
const WEAK = { lineup: [{ vesselId: 'maelis' }] };

// One sitting of a new guild, on the two easiest encounters alone.
beforeAll(async () => {
  await jumpInto(server, DAY, 6 * HOUR);
  const player = await server.player();
  const before = await goldOf(player);
  await alms(player);
  await Promise.all(repeated(20, () => fight(player)));
  await Promise.all(repeated(10, () => fight(player, 'bandit-toll')));
  honestGold = (await goldOf(player)) - before;
});

async function allianceOf(leader, members = []) {
  const { id: allianceId } = await leader.alliances.create({ name: uniqueName(), open: true });
  for (const member of members) await member.alliances.join({ allianceId });
  return allianceId;
}

test('throwaways that lose on purpose give less rating than honest wins do', async () => {
  const main = await server.player();
  await main.arena.setDefence();
  const throwaways = await players(server, 12);
  await Promise.all(
    throwaways.map(async (player) => {
      await player.roster.setLineup(WEAK);
      await Promise.all(repeated(10, () => attack(player, main)));
    }),
  );
  await server.settle();
  const ratings = await Promise.all([main, ...throwaways].map(ratingOf));
  expect(ratings[0]).toBe(1048);
  expect(ratings.reduce((sum, rating) => sum + rating - 1000, 0)).toBe(0);
  await Promise.all(throwaways.map(leave));

  const rivals = await Promise.all(repeated(10, () => weakDefender(server)));
  const withAlts = await server.player();
  for (const rival of rivals) await attack(withAlts, rival);
  expect(await ratingOf(withAlts)).toBe(1100);

  const [honest, ...equals] = await Promise.all([server.player(), ...repeated(10, () => weakDefender(server))]);
  await server.clock.jump(2 * DAY);
  for (const rival of equals) await attack(honest, rival);
  expect(await ratingOf(honest)).toBeGreaterThan(1100);
});

test("only three of a day's attacks on one guild move ratings", async () => {
  const [attacker, defender] = [await server.player(), await weakDefender(server)];
  const battles = await Promise.all(repeated(6, () => attack(attacker, defender)));
  expect(battles.filter(({ ratingChange }) => ratingChange > 0)).toHaveLength(3);
  await server.clock.jump(DAY);
  expect((await attack(attacker, defender)).ratingChange).toBeGreaterThan(0);
});

test('neither a new guild nor an old one passes on its starting set', async () => {
  const [main, throwaway] = await players(server, 2);
  const allianceId = await allianceOf(main, [throwaway]);
  const donate = (gold) => codeOf(throwaway.alliances.donate({ allianceId, amounts: { gold } }));
  const [first, ...others] = (await throwaway.guild.get()).roster;
  await throwaway.roster.setLineup({ lineup: [{ vesselId: first.vesselId }] });
  for (const { vesselId } of others) await throwaway.roster.dismiss({ vesselId });
  for (const { relicId, count, equipped } of (await throwaway.guild.get()).relics)
    if (count > equipped) await throwaway.shop.sell({ asset: `relic:${relicId}`, count: count - equipped });
  expect(await goldOf(throwaway)).toBeGreaterThan(300);
  expect(await donate(1)).toBe('locked');
  await server.clock.jump(2 * DAY);
  expect(await donate(1)).toBe('insufficient_holdings');
});

test('a farm of old accounts gives one guild less in a day than honest play, by any route, and loses nothing', async () => {
  const [main, ...farm] = await Promise.all(repeated(5, () => server.player({ goods: { gold: 5000 } })));
  await jumpInto(server, DAY, 2 * DAY + HOUR);
  const start = await goldOf(main);
  const gained = async () => (await server.settle(), (await goldOf(main)) - start);
  // Each fills a treasury of its own, since one alliance's limit would be easy to walk round.
  let donated = 0;
  for (const [place, alt] of farm.entries()) {
    const allianceId = await allianceOf(alt, [main]);
    const gifts = await outcomes(repeated(12, () => alt.alliances.donate({ allianceId, amounts: { gold: 100 } })));
    expect(gifts.daily_limit).toBeGreaterThan(0);
    donated += gifts.accepted * 100;
    await server.settle();
    if (place % 2 === 0)
      await outcomes(
        repeated(12, () => alt.alliances.grant({ allianceId, guildId: main.guildId, amounts: { gold: 100 } })),
      );
    await alt.alliances.leave({ allianceId });
    await main.alliances.leave({ allianceId });
  }
  const firstDay = await gained();
  expect(firstDay).toBeGreaterThan(0);
  expect(firstDay).toBeLessThan(honestGold / 2);
  await server.clock.advance(DAY);
  expect((await gained()) - firstDay).toBeLessThan(honestGold / 2);
  await server.clock.advance(5 * DAY);
  expect(await gained()).toBe(donated);
});

test("an overlay's starting set moves no daily cap, on which a guild and its alliance must agree", async () => {
  const patch = '{ guildmasters: [{ id: marshal-oda, startingSet: { wallet: { gold: 1 } } }] }';
  await release(server, { 'overlays/lean.yaml': `{ id: lean, requires: age_days >= 1, patch: ${patch} }` });
  const heir = await server.player({ goods: { gold: 5000 } });
  await jumpInto(server, DAY, 2 * DAY + HOUR);
  const allianceId = await allianceOf(heir);
  const start = await goldOf(heir);
  const donate = (gold) => heir.alliances.donate({ allianceId, amounts: { gold } });
  const cap = Number(/limit is (\d+)/.exec((await donate(4000).catch((error) => error)).message)[1]);
  await donate(cap);
  await server.clock.jump(DAY);
  await donate(cap);
  await server.settle();
  await heir.alliances.leave({ allianceId });
  await expect.poll(() => goldOf(heir)).toBe(start - cap);
  await server.clock.advance(DAY);
  expect(await goldOf(heir)).toBe(start);
});
