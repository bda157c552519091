import { shop } from 'guildhall/server';
import { beforeAll, expect, test } from 'vitest';
import {
  codeOf,
  DAY,
  HOUR,
  jumpInto,
  MINUTE,
  outcomes,
  refusalOf,
  repeated,
  shareServer,
} from '../../../test/support/plugins.js';

let server;
shareServer({ plugins: [shop] }, (started) => (server = started));
beforeAll(() => jumpInto(server, DAY, HOUR));

const buy = (player, offerId, more = {}) => player.shop.buy({ shopId: 'market', offerId, ...more });
const offersOf = async (player) => (await player.shop.list()).shops[0].offers;
const relicCount = ({ relics }) => relics.reduce((total, { count }) => total + count, 0);

test('a shop sells only what it shows, within its limit, at the price that was seen', async () => {
  const player = await server.player();
  const shown = await offersOf(player);
  const hidden = ['whetstone', 'chain-shirt', 'rowan-charm', 'war-drum'].find(
    (id) => !shown.some((offer) => offer.id === id),
  );
  expect(await refusalOf(buy(player, hidden))).toBe('409 not_offered');
  expect(await refusalOf(buy(player, 'relic-chest', { price: { gold: 1 } }))).toBe('409 not_offered');
  expect(await outcomes(repeated(5, () => buy(player, 'alms')))).toEqual({ accepted: 1, sold_out: 4 });
  expect(await offersOf(player)).toEqual(shown.map((offer) => (offer.id === 'alms' ? { ...offer, left: 0 } : offer)));
});

test('a choice of three is picked once', async () => {
  const player = await server.player({ goods: { gems: 20 } });
  const { choiceId: id, guild } = await buy(player, 'relic-pick');
  const [{ options }] = guild.choices;
  expect(new Set(options.map((option) => JSON.stringify(option))).size).toBe(3);
  const picks = repeated(9, (n) => player.guild.pick({ id, option: n % 3 }));
  expect(await outcomes(picks)).toEqual({ accepted: 1, not_found: 8 });
  const picked = (await Promise.all(picks.map(codeOf))).indexOf('accepted');
  expect((await picks[picked]).rewards).toEqual(options[picked % 3]);
  expect(relicCount(await player.guild.get())).toBe(relicCount(guild) + 1);
});

test('a relic is sold or equipped, never both', async () => {
  const race = async (n) => {
    const player = await server.player();
    const sell = () => codeOf(player.shop.sell({ asset: 'relic:rime-staff' }));
    const equip = () => codeOf(player.roster.equip({ vesselId: 'pell', relicId: 'rime-staff' }));
    const [sold, equipped] =
      n % 2 ? await Promise.all([sell(), equip()]) : (await Promise.all([equip(), sell()])).reverse();
    expect([sold, equipped].filter((code) => code === 'accepted')).toHaveLength(1);
    const { wallet, roster } = await player.guild.get();
    expect([wallet.gold, roster.at(-1).equippedRelicId]).toEqual(
      sold === 'accepted' ? [250, null] : [200, 'rime-staff'],
    );
  };
  await Promise.all(repeated(10, race));
});

test('stock and limits hold for a rotation, and then renew', async () => {
  const player = await server.player();
  const stock = async () => (await offersOf(player)).map(({ id }) => id).join();
  await jumpInto(server, DAY, 0);
  const stocks = [await stock()];
  await buy(player, 'alms');
  await server.clock.advance(DAY - MINUTE);
  await expect(buy(player, 'alms')).rejects.toThrow('0 of "alms"');
  expect(await stock()).toBe(stocks[0]);
  await server.clock.advance(MINUTE);
  expect((await buy(player, 'alms')).guild.wallet.gems).toBe(4);
  while (stocks.push(await stock()) < 10) await server.clock.advance(DAY);
  expect(new Set(stocks).size).toBeGreaterThan(3);
});

test('the shop comes back when a clock that ran a month ahead is corrected', async () => {
  const player = await server.player();
  for (const days of [30, 0]) {
    await server.clock.reset();
    await server.clock.jump(days * DAY);
    await jumpInto(server, DAY, HOUR);
    await buy(player, 'alms');
    await expect(buy(player, 'alms')).rejects.toThrow('0 of "alms"');
  }
});
