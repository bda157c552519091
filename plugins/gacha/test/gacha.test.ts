import { counters, gacha, gachaContract } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { filesOf, starterWith } from '../../../test/support/operator.js';
import { codeOf, DAY, exportOf, HOUR, leave, outcomes, repeated, shareServer } from '../../../test/support/plugins.js';

const BERLIN = 'timeZone: Europe/Berlin';
const packWith = (hour) =>
  starterWith({
    'loot_tables/test.yaml': `
- id: unlucky
  pity: { tag: epic, within: 4 }
  entries: [{ weight: 1e9, rewards: { gold: 1 } }, { weight: 1e-9, tag: epic, rewards: { 'vessel:sabeth': 1 } }]
- { id: hidden, secret: true, pity: { tag: epic, within: 9 }, entries: [{ weight: 1e9, rewards: { gold: 1 } }, { weight: 1e-9, tag: epic }] }`,
    'banners/test.yaml': `
- { id: plain, name: Plain, lootTableId: unlucky, price: { gems: 10 }, tenPrice: { gems: 90 } }
- { id: ticket, name: Ticket, lootTableId: hidden, price: { 'item:whetstone': 1 }, rewards: { gems: 1 } }
- { id: veteran, name: Veteran, lootTableId: unlucky, price: { gold: 1 }, requires: counters.epics > 0 }
- { id: past, name: Past, lootTableId: unlucky, price: { gold: 1 }, calendar: { endsAt: 2020-01-01 } }
- id: daily
  name: Daily
  lootTableId: unlucky
  price: { gems: 1 }
  limit: 12
  resets: { cron: '0 ${hour} * * *', ${BERLIN} }
  free: { resets: { cron: '0 ${hour} * * *', ${BERLIN} } }
- { id: weekend, name: Weekend, lootTableId: unlucky, price: { gold: 1 }, limit: 1, calendar: { cron: '0 0 * * SAT', until: '0 0 * * MON' } }`,
    'counters/test.yaml': `{ id: epics, on: gacha.drawn, when: event.tag == "epic" }`,
  });

let server;
shareServer({ content: packWith(4), plugins: [counters, gacha] }, (started) => (server = started));

const draw = (player, bannerId, more) => player.gacha.draw({ bannerId, ...more });
const bannerOf = async (player, wanted) => (await player.gacha.list()).banners.find(({ id }) => id === wanted);
const jumpTo = (time) => server.clock.jump(time - server.clock.now);

test('ten draws at once have their own price, and meet pity and duplicates as ten in a row would', async () => {
  const player = await server.player({ goods: { gems: 90 } });
  expect(await codeOf(draw(player, 'veteran'))).toBe('locked');
  expect(await bannerOf(player, 'veteran')).toMatchObject({ isLocked: true, tenPrice: { gold: 10 } });
  const { draws, rewards, price, banner, guild } = await draw(player, 'plain', { count: 10, price: { gems: 90 } });
  const gold = { rewards: { gold: 1 }, duplicates: {}, tags: [] };
  const first = { rewards: { 'vessel:sabeth': 1 }, duplicates: {}, tags: ['epic'] };
  const second = { rewards: { gems: 40 }, duplicates: { 'vessel:sabeth': 1 }, tags: ['epic'] };
  expect(draws).toEqual([gold, gold, gold, first, gold, gold, gold, second, gold, gold]);
  expect([price, rewards]).toEqual([{ gems: 90 }, { gold: 8, gems: 40, 'vessel:sabeth': 1 }]);
  expect([guild.wallet.gems, guild.roster.at(-1).vesselId]).toEqual([40, 'sabeth']);
  expect(banner.pity).toEqual([{ lootTableId: 'unlucky', tag: 'epic', within: 4, count: 2 }]);
  expect((await player.counters.list()).counters.epics).toBe(2);
  expect((await draw(player, 'veteran')).banner).toMatchObject({ isLocked: false, pity: [{ count: 3 }] });
});

test('a refused draw changes nothing', async () => {
  const player = await server.player({ goods: { gems: 89 } });
  await player.roster.setItems({ vesselId: 'pell', itemIds: ['whetstone'] });
  const before = await player.guild.get();
  for (const [code, bannerId, more] of [
    ['not_found', 'constructor'],
    ['not_offered', 'past'],
    ['not_offered', 'plain', { price: { gems: 9 } }],
    ['not_offered', 'daily', { free: true, price: { gems: 1 } }],
    ['insufficient_holdings', 'plain', { count: 10 }],
    ['invalid_input', 'plain', { count: 2 }],
    ['sold_out', 'plain', { free: true }],
    ['sold_out', 'daily', { free: true, count: 10 }],
    ['in_use', 'ticket'],
  ]) {
    expect([bannerId, more, await codeOf(draw(player, bannerId, more))]).toEqual([bannerId, more, code]);
  }
  expect((await player.guild.get()).version).toBe(before.version);
  expect(await bannerOf(player, 'past')).toBeUndefined();
});

test('parallel calls and retries stay within the price, the limit and the free draw', async () => {
  const player = await server.player({ goods: { gems: 25 } });
  expect(await outcomes(repeated(5, () => draw(player, 'plain')))).toEqual({ accepted: 2, insufficient_holdings: 3 });
  expect(await outcomes(repeated(5, () => draw(player, 'daily', { free: true })))).toEqual({
    accepted: 1,
    sold_out: 4,
  });
  await server.give(player, { gems: 100 });
  expect(await outcomes(repeated(3, () => draw(player, 'daily', { count: 10 })))).toEqual({ accepted: 1, sold_out: 2 });
  const again = () => player.call('gacha.draw', { bannerId: 'daily' }, { idempotencyKey: 'once' });
  const [first, ...others] = await Promise.all(repeated(3, again));
  expect(others).toEqual([first, first]);
  expect(await bannerOf(player, 'daily')).toMatchObject({ left: 1, freeLeft: 0 });
});

test('the history is paged, shown to operators, audited, exported and erased', async () => {
  const player = await server.player({ goods: { gems: 100 } });
  const { guildId } = player;
  const made = [await draw(player, 'ticket'), await draw(player, 'plain', { count: 10 }), await draw(player, 'plain')];
  const page = await player.gacha.history({ limit: 2 });
  const rest = await player.gacha.history({ limit: 2, before: page.next });
  const entries = [...page.entries, ...rest.entries];
  expect(entries).toMatchObject(made.map(({ price, draws }, n) => ({ number: n + 1, price, draws })).reverse());
  expect([made[0].rewards, made[0].banner.pity, rest.next]).toEqual([{ gold: 1, gems: 1 }, [], null]);

  const { getPity, listDraws } = gachaContract.operations;
  expect(await server.operator(listDraws, { guildId, cursor: '3', limit: 1 })).toEqual({
    items: [entries[1]],
    next: '2',
  });
  const secret = { bannerId: 'ticket', lootTableId: 'hidden', tag: 'epic', within: 9, count: 1 };
  expect((await server.operator(getPity, { guildId })).items).toContainEqual(secret);

  await server.database
    .$executeRaw`UPDATE gacha_history SET price = '{}' WHERE guild_id = ${guildId}::uuid AND number = 3`;
  expect((await server.audit()).problems).toMatchObject([{ check: 'gacha', owner: guildId }]);
  expect((await exportOf(player)).gachaHistory).toEqual([entries[2], entries[1], { ...entries[0], price: {} }]);
  await leave(player);
  expect(await server.database.$queryRaw`SELECT number FROM gacha_history WHERE guild_id = ${guildId}::uuid`).toEqual(
    [],
  );
});

test('limits renew by the calendar, across a clock change, a restart and a release that moves the hour', async () => {
  // Berlin's clocks go forward on the last Sunday of March, so the period that begins on that Saturday has 23 hours.
  const lastOfMarch = new Date(Date.UTC(new Date(server.clock.now).getUTCFullYear() + 1, 2, 31));
  const sunday = +lastOfMarch - lastOfMarch.getUTCDay() * DAY;
  const resets = [sunday + 2 * HOUR, sunday + DAY + 2 * HOUR];
  await jumpTo(sunday - DAY + 3.1 * HOUR);
  const player = await server.player({ goods: { gems: 100 } });
  const free = () => codeOf(draw(player, 'daily', { free: true }));
  await draw(player, 'weekend');

  for (const time of resets) {
    const resetsAt = new Date(time).toISOString();
    expect(await free()).toBe('accepted');
    const { banner } = await draw(player, 'daily', { count: 10 });
    expect(banner).toMatchObject({ left: 2, freeLeft: 0, resetsAt, freeResetsAt: resetsAt });
    expect(await codeOf(draw(player, 'weekend'))).toBe('sold_out');
    if (time === resets[0]) await server.restart();
    await jumpTo(time - 60_000);
    expect(await bannerOf(player, 'daily')).toEqual(banner);
    await jumpTo(time + 60_000);
  }
  expect(await codeOf(draw(player, 'weekend'))).toBe('not_offered');

  expect(await free()).toBe('accepted');
  const { hash } = await server.operator(admin.uploadRelease, { files: filesOf(packWith(6)) });
  await server.operator(admin.activateRelease, { hash, reason: 'A test' });
  await server.clock.jump(3 * HOUR);
  expect(await free()).toBe('sold_out');
  await jumpTo(sunday + 6 * DAY + 5 * HOUR);
  expect([await free(), await codeOf(draw(player, 'weekend'))]).toEqual(['accepted', 'accepted']);

  // What was used under a clock that ran ahead does not block the true days.
  await server.clock.reset();
  expect(await free()).toBe('accepted');
});
