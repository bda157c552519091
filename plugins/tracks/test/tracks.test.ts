import { defineContract, z } from 'guildhall/contract';
import { counters, definePlugin, mail, purchasesContract, tracks, tracksContract } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { beforeAll, expect, test } from 'vitest';
import {
  jumpDays,
  jumpTo,
  lastSunday,
  mailAbout,
  packWith,
  prizesOf,
  release,
  stateOf,
} from '../../../test/support/live-game.js';
import { isLongRun } from '../../../test/support/long.js';
import { outcomes, post, pushesTo, refusalOf, repeated, shareServer } from '../../../test/support/plugins.js';

/** The first season holds March's clock change, and the ninth October's. */
const START = lastSunday(3).minus({ days: 10 }).set({ hour: 4 });
const calendar = (more = '') =>
  `{ startsAt: ${START.toISODate()}T04:00, everyDays: 28, timeZone: Europe/Berlin${more} }`;
const tiers = (factor = 1, step = 10) =>
  [1, 2, 3]
    .map(
      (n) =>
        `{ points: ${n * step}, rewards: { prizes: ${n * factor} }, paid: { rewards: { prizes: ${n * 100 * factor} } } }`,
    )
    .join();
const track = (id, counterId, more, list = tiers()) =>
  `- { id: ${id}, name: ${id}, counterId: ${counterId}, tiers: [${list}], paidLane: { productId: ${id}, price: { gold: 150 } }, ${more} }\n`;
const files = (pass = tiers(), levels = '{ points: 5, rewards: { prizes: 7 } }, { points: 50 }', hasCup = true) => ({
  'products/test.yaml':
    '[{ id: pass, name: Pass, appleId: pass }, { id: cup, name: Cup, appleId: cup }, { id: vault, name: V, appleId: vault }]',
  'loot_tables/test.yaml': `{ id: pick, entries: [${[1, 2, 3].map((gold) => `{ weight: 1, rewards: { prizes: 5000, gold: ${gold} } }`).join()}] }`,
  'tracks/guild-levels.yaml': `{ id: levels, name: Levels, counterId: marks, givesLevel: true, tiers: [${levels}] }`,
  'tracks/test.yaml':
    track('pass', 'marks', `resets: ${calendar()}`, pass) +
    track(
      'vault',
      'marks',
      `resets: ${calendar()}`,
      '{ points: 1000, paid: { rewards: { prizes: 9 }, choiceTableId: pick } }',
    ) +
    (hasCup ? track('cup', 'steps', `resets: ${calendar(', lastsDays: 7')}, requires: level >= 2`) : ''),
});

/** It emits the events of the purchases plugin on demand. The test of crashes buys a pass from that plugin itself. */
const store = definePlugin(
  defineContract({
    name: 'purchases',
    content: purchasesContract.content,
    events: purchasesContract.events,
    operations: { tell: post('tell', { event: z.string(), data: z.any() }) },
  }),
  { operations: { tell: (guild, { event, data }) => (guild.emit(`purchases.${event}`, data), {}) } },
);
const PURCHASE = {
  store: 'apple',
  sandbox: false,
  currency: null,
  priceMicros: null,
  rewards: {},
  purchasedAt: 0,
  paidAt: 0,
  remaining: 0,
};
const tell = (player, event, purchaseId, productId = 'pass', quantity = 1) =>
  player.purchases.tell({ event, data: { ...PURCHASE, purchaseId, productId, quantity } });

let server;
shareServer({ content: packWith(files()), plugins: [counters, tracks, mail, store] }, (started) => (server = started));
const seasonStart = (n) => START.plus({ days: 28 * n });
let season = 0;
const nextSeason = () => jumpTo(server, seasonStart(++season));
beforeAll(() => jumpTo(server, START));

const find = async (player, id = 'pass') => (await player.tracks.list()).tracks.find((each) => each.id === id);
const laneOf = async (player, id) =>
  (({ isOpen, sparePasses }) => [isOpen, sparePasses])((await find(player, id)).paidLane);
const claim = (player, input = {}) =>
  player.tracks.claim({ id: 'pass', ...input }).then(
    ({ rewards }) => rewards.prizes,
    ({ status, code }) => `${status} ${code}`,
  );
const attachmentsOf = async (player, id = 'pass') =>
  (await mailAbout(player, id)).map(({ attachments }) => attachments.prizes);

test.each([
  [0, -1],
  [7, 1],
])(
  'seasons from the %i. on last 28 days by the calendar, and what is unclaimed is mailed once',
  async (first, hours) => {
    if (first > 0) await jumpTo(server, seasonStart((season = first)));
    const player = await server.player({ goods: { marks: 25 } });
    const lengths = [];
    for (let n = 0; n < 2; n++) {
      const { startsAt, endsAt } = await find(player);
      lengths.push((Date.parse(endsAt) - Date.parse(startsAt)) / 3_600_000 - 28 * 24);
      await player.tracks.buyLane({ id: 'pass' });
      expect(await claim(player, { tier: 1 })).toBe(101);
      await jumpTo(server, seasonStart(season + 1).minus({ minutes: 1 }));
      await server.give(player, { marks: 5, gold: 150 });
      if (isLongRun && first + n === 0) await server.restart();
      await nextSeason();
      expect(await find(player)).toMatchObject({ points: 0, tier: 0, paidLane: { isOpen: false } });
      await server.give(player, { marks: 25 });
    }
    expect([lengths[0] + lengths[1], await attachmentsOf(player), await prizesOf(player)]).toEqual([
      hours,
      [505, 505],
      202,
    ]);
  },
);

test('tiers and levels pay once under parallel calls, and each refusal names its cause', async () => {
  const player = await server.player();
  const pushes = await pushesTo(player, 'tier.reached');
  await server.give(player, { marks: 20 });
  expect((await player.tracks.list()).level).toBe(2);
  expect(pushes).toEqual([
    { trackId: 'levels', tier: 1 },
    { trackId: 'pass', tier: 2 },
  ]);
  const claims = repeated(8, (n) => player.tracks.claim({ id: n % 2 ? 'pass' : 'levels' }));
  expect([await outcomes(claims), await prizesOf(player)]).toEqual([{ accepted: 2, nothing_to_claim: 6 }, 10]);
  const refused = [{ tier: 1 }, { tier: 3 }, { tier: 4 }, { tier: 1, lane: 'paid' }];
  expect(await Promise.all(refused.map((input) => claim(player, input)))).toEqual([
    '409 already_claimed',
    '409 locked',
    '404 not_found',
    '409 locked',
  ]);
  expect(await refusalOf(player.tracks.buyLane({ id: 'pass', price: { gold: 1 } }))).toBe('409 not_offered');
  await server.give(player, { gold: 1000 });
  expect(await outcomes(repeated(4, () => player.tracks.buyLane({ id: 'pass' })))).toEqual({
    accepted: 1,
    already_there: 3,
  });
  expect((await find(player)).tiers.map(({ free, paid }) => `${free.status} ${paid.status}`)).toEqual([
    'claimed claimable',
    'claimed claimable',
    'locked locked',
  ]);
  expect(await claim(player)).toBe(300);
});

test('a refund closes the lane that its purchase opened, and opening it again pays nothing twice', async () => {
  const player = await server.player({ goods: { marks: 20 } });
  await tell(player, 'paid', 'a');
  expect(await claim(player, { tier: 1, lane: 'paid' })).toBe(100);
  await tell(player, 'refunded', 'a');
  expect([await laneOf(player), await claim(player)]).toEqual([[false, 0], 3]);
  await tell(player, 'refundReversed', 'a');
  expect(await claim(player)).toBe(200);
  await nextSeason();
  await tell(player, 'paid', 'b');
  await server.give(player, { marks: 10 });
  for (const event of ['refunded', 'refundReversed']) await tell(player, event, 'a');
  expect(await laneOf(player)).toEqual([true, 0]);
  await tell(player, 'refunded', 'b');
  await nextSeason();
  expect(await attachmentsOf(player)).toEqual([1]);
  await server.operator(tracksContract.operations.setLane, {
    guildId: player.guildId,
    id: 'pass',
    isOpen: true,
    reason: 'A gift',
  });
  expect(await laneOf(player)).toEqual([true, 0]);
});

const balanceOf = async (player) => (await prizesOf(player)) - ((await player.guild.get()).debts.prizes ?? 0);

test('a refund takes back what the lane has paid, and whatever opens it again gives that back once', async () => {
  const player = await server.player({ goods: { marks: 20 } });
  const operate = (operation, input) =>
    server.operator(operation, { guildId: player.guildId, reason: 'A test', ...input });
  const after = async (event, id) => (await tell(player, event, id), balanceOf(player));
  await tell(player, 'paid', 'a');
  expect(await claim(player)).toBe(303);
  await operate(admin.revoke, { goods: { prizes: 203 } });
  expect([await after('refunded', 'a'), await after('paid', 'b'), await after('refunded', 'b')]).toEqual([
    -200, 100, -200,
  ]);
  await operate(admin.forgive, { goods: { prizes: 50 } });
  expect([await after('refundReversed', 'b'), await after('refunded', 'b')]).toEqual([100, -200]);
  await player.tracks.buyLane({ id: 'pass' });
  expect([await after('refundReversed', 'b'), await after('refunded', 'b')]).toEqual([100, 100]);
  expect(await claim(player)).toBe('409 nothing_to_claim');
});

test('a refund after the season takes back its mail and its choices, even those that are opened later', async () => {
  const player = await server.player({ goods: { marks: 1000 } });
  await tell(player, 'paid', 'a', 'vault');
  await nextSeason();
  const [{ id }] = await mailAbout(player, 'vault');
  const { choiceId } = await player.mail.claim({ id });
  expect(await balanceOf(player)).toBe(9);
  await tell(player, 'refunded', 'a', 'vault');
  await player.call('guild.pick', { id: choiceId, option: 0 });
  expect(await balanceOf(player)).toBe(0);
  await tell(player, 'refundReversed', 'a', 'vault');
  expect([await balanceOf(player), await laneOf(player, 'vault')]).toEqual([5009, [false, 0]]);
});

test('a pass that is bought twice, between seasons or in vain opens a later season', async () => {
  await jumpDays(server, 10);
  const player = await server.player({ goods: { marks: 10 } });
  await tell(player, 'paid', 'a', 'pass', 3);
  await tell(player, 'refunded', 'a');
  await tell(player, 'paid', 'b', 'cup');
  expect([await laneOf(player), await claim(player, { id: 'cup' })]).toEqual([[true, 1], '409 not_offered']);
  expect(await find(player, 'cup')).toMatchObject({
    locked: true,
    startsAt: seasonStart(season + 1)
      .toUTC()
      .toISO(),
    paidLane: { sparePasses: 1 },
  });
  for (let n = 0; n < 2; n++) {
    await nextSeason();
    expect([await laneOf(player), await laneOf(player, 'cup')]).toEqual([
      [true, 0],
      [true, 0],
    ]);
  }
  await server.give(player, { marks: 10 });
  await nextSeason();
  expect([await laneOf(player), await attachmentsOf(player)]).toEqual([
    [false, 0],
    [1, 100, 1, 100],
  ]);
});

test('a release keeps the terms of what was earned, lowers no level, and strands no pass', async () => {
  const player = await server.player({ goods: { steps: 100 } });
  await server.give(player, { marks: 15 });
  await server.give(player, { steps: 10 });
  expect(await find(player, 'cup')).toMatchObject({ points: 10, tier: 1 });
  await release(server, files(tiers(1000, 7), '{ points: 500 }', false));
  expect([(await player.tracks.list()).level, await attachmentsOf(player, 'cup')]).toEqual([2, [1]]);
  await tell(player, 'paid', 'a', 'cup');
  await nextSeason();
  expect(await attachmentsOf(player)).toEqual([2001]);
  expect(Object.keys((await stateOf(server, player, 'tracks')).seasons)).toEqual(['levels']);
  await release(server, files());
  expect([await laneOf(player, 'cup'), await claim(player, { id: 'levels' })]).toEqual([[true, 0], 7]);
});
