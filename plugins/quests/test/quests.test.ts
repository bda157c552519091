import { counters, mail, quests, questsContract, tracks } from 'guildhall/server';
import { beforeAll, expect, test } from 'vitest';
import {
  activate,
  daily,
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
import { fight, outcomes, players, pushesTo, refusalOf, repeated, shareServer } from '../../../test/support/plugins.js';

/** It begins after the clock changes that the tests below go through. */
const FAIR = lastSunday(3, 3);
const quest = (id, more, counterId = 'marks') => `- { id: ${id}, name: ${id}, counterId: ${counterId}, ${more} }\n`;
const chore = (n, more = '') =>
  quest(`chore-${n}`, `goal: 2, poolId: chores, rewards: { prizes: 100 }${more}`, 'steps');
const files = ({ hour = 4, goal = 3, prizes = 5, chores = 6, more = '' } = {}) => ({
  'counters/wins.yaml': '- { id: wins, on: battle.settled, when: event.won }',
  'quests/daily.yaml': `- { id: three-wins, name: Three wins, counterId: wins, goal: 3, rewards: { gems: 5 }, resets: ${daily()} }`,
  'overlays/test.yaml': `
id: fair
calendar: { startsAt: ${FAIR.toISODate()}, everyDays: 7, lastsDays: 2, timeZone: Europe/Berlin }
patch:
  currencies: [{ id: ribbons, name: Ribbons }]
  lootTables: [{ id: fair-loot, entries: [{ weight: 1, rewards: { prizes: 9 } }] }]
  quests: [{ id: fair, name: Fair, counterId: marks, goal: 3, rewards: { ribbons: 2 }, lootTableId: fair-loot }]
  tracks: [{ id: fair-track, name: Fair, counterId: marks, tiers: [{ points: 3, rewards: { ribbons: 10 } }] }]`,
  'quest_pools/test.yaml': `[{ id: chores, draws: 3, resets: ${daily(hour)} }, { id: elite, draws: 1, resets: ${daily()} }]`,
  'quests/test.yaml': [
    quest('today', `goal: ${goal}, rewards: { prizes: ${prizes} }, resets: ${daily(hour)}`),
    quest('one', 'goal: 10, rewards: { prizes: 1 }'),
    quest('after-one', 'goal: 10, rewards: { prizes: 2 }, prerequisiteIds: [one]'),
    quest('also', 'goal: 10, rewards: { prizes: 10 }, requires: quests.after_one'),
    quest('afresh', 'goal: 4, countsFrom: unlock, requires: quests.one && holdings.steps == 0'),
    quest('elite-easy', 'goal: 99, poolId: elite, weight: 0.000001'),
    quest('elite-hard', 'goal: 99, poolId: elite, weight: 1000000, requires: counters.marks >= 500'),
    ...repeated(chores, (n) => chore(n)),
    more,
  ].join(''),
});

let server;
shareServer({ content: packWith(files()), plugins: [counters, quests, tracks, mail] }, (started) => (server = started));
beforeAll(() => jumpDays(server, 1));

const listOf = async (player, prefix = '') =>
  (await player.quests.list()).quests.filter(({ id }) => id.startsWith(prefix));
const idsOf = async (player, prefix) => (await listOf(player, prefix)).map(({ id }) => id);
const find = async (player, id) => (await listOf(player)).find((each) => each.id === id);
const claim = (player, id) => refusalOf(player.quests.claim({ id }));
const attachmentsOf = async (player, id) => (await mailAbout(player, id)).map(({ attachments }) => attachments);

test('real battles finish a quest, which pays once under parallel calls and retries', async () => {
  const player = await server.player();
  const pushes = await pushesTo(player, 'quest.completed');
  await fight(player);
  expect(await find(player, 'three-wins')).toMatchObject({
    progress: 1,
    goal: 3,
    claimed: false,
    rewards: { gems: 5 },
  });
  expect([await claim(player, 'three-wins'), await claim(player, 'nothing')]).toEqual([
    '409 quest_unfinished',
    '404 not_found',
  ]);
  for (let n = 0; n < 3; n++) await fight(player);
  expect(pushes.filter(({ questId }) => questId === 'three-wins')).toHaveLength(1);
  const retry = () => player.call('quests.claim', { id: 'three-wins' }, { idempotencyKey: 'once' });
  const [first, second] = await Promise.all([retry(), retry()]);
  expect([first.rewards, second]).toEqual([{ gems: 5 }, first]);
  expect(await find(player, 'three-wins')).toMatchObject({ progress: 3, claimed: true });
  await server.give(player, { marks: 3 });
  expect(await outcomes(repeated(8, () => player.quests.claim({ id: 'today' })))).toEqual({
    accepted: 1,
    already_claimed: 7,
  });
  expect((await player.guild.get()).wallet).toMatchObject({ gems: 5, prizes: 5 });
});

test('a locked quest sees the lifetime total, or counts only while it is unlocked', async () => {
  const player = await server.player({ goods: { marks: 10 } });
  expect([await find(player, 'after-one'), await claim(player, 'after-one')]).toEqual([undefined, '409 locked']);
  expect((await player.quests.list({ includeLocked: true })).quests).toContainEqual(
    expect.objectContaining({ id: 'after-one', locked: true }),
  );
  expect(await player.quests.claimAll()).toMatchObject({
    questIds: ['one', 'after-one', 'today', 'also'],
    rewards: { prizes: 18 },
  });
  expect(await refusalOf(player.quests.claimAll())).toBe('409 nothing_to_claim');
  for (const goods of [{ marks: 1 }, { steps: 1 }, { marks: 50 }]) await server.give(player, goods);
  const { show, complete } = questsContract.operations;
  const { guildId } = player;
  const shown = (await server.operator(show, { guildId })).quests.find(({ id }) => id === 'afresh');
  expect(shown).toMatchObject({ progress: 1, locked: true });
  await server.operator(complete, { guildId, id: 'afresh', reason: 'Stuck' });
  expect(await claim(player, 'afresh')).toBe('accepted');
});

test('a draw differs between guilds, and holds through the period whatever the guild does', async () => {
  const [player, ...others] = await players(server, 8);
  const draws = await Promise.all(others.map(async (other) => (await idsOf(other, 'chore')).join()));
  expect(new Set(draws).size).toBeGreaterThan(1);
  const drawn = await idsOf(player, 'chore');
  expect([drawn.length, await stateOf(server, player, 'quests')]).toEqual([3, undefined]);
  await server.give(player, { steps: 2 });
  expect(
    await claim(
      player,
      repeated(6, (n) => `chore-${n}`).find((id) => !drawn.includes(id)),
    ),
  ).toBe('409 not_offered');
  expect((await player.quests.claimAll()).questIds).toEqual(drawn);
  await jumpDays(server, 1);
  expect(await idsOf(player, 'elite')).toEqual(['elite-easy']);
  await server.give(player, { marks: 500 });
  expect(await idsOf(player, 'elite')).toEqual(['elite-easy']);
  await jumpDays(server, 1);
  expect(await idsOf(player, 'elite')).toEqual(['elite-hard']);
});

test('guilds pass the reset with no row written and no timer stored, and get their mail when they return', async () => {
  const crowd = await Promise.all(repeated(20, () => server.player({ goods: { marks: 3, steps: 1 } })));
  await server.settle();
  const rows = () => server.database.$queryRaw`
    SELECT (SELECT string_agg(xmin::text, ',' ORDER BY id) FROM guilds) AS guilds, (SELECT count(*) FROM outbox) AS outbox,
      (SELECT count(*) FROM mail) AS mail, (SELECT count(*) FROM ledger) AS ledger`;
  const before = await rows();
  await server.clock.advance(2 * 86_400_000);
  expect([await rows(), before[0].outbox]).toEqual([before, 0n]);
  expect(await attachmentsOf(crowd[0], 'today')).toEqual([{ prizes: 5 }]);
  expect(await rows()).not.toEqual(before);
});

test.each([
  [3, 23],
  [10, 25],
])(
  'the day on which the clocks change in month %i is one period of %i hours, across a restart',
  async (month, hours) => {
    const saturday = lastSunday(month, 2).minus({ days: 1 }).set({ hour: 4 });
    await jumpTo(server, saturday);
    const player = await server.player({ goods: { marks: 3, steps: 2 } });
    expect(Date.parse((await find(player, 'today')).resetsAt) - saturday.toMillis()).toBe(hours * 3_600_000);
    const drawn = await idsOf(player, 'chore');
    await player.quests.claimAll();
    await jumpDays(server, 1, 3, 59);
    await server.give(player, { marks: 3, steps: 2 });
    expect([await refusalOf(player.quests.claimAll()), await idsOf(player, 'chore')]).toEqual([
      '409 nothing_to_claim',
      drawn,
    ]);
    await jumpDays(server, 0, 4);
    expect(await find(player, 'today')).toMatchObject({ progress: 0, claimed: false });
    await server.give(player, { marks: 3, steps: 2 });
    if (month === 3) await server.restart();
    await jumpDays(server, 1, 4);
    expect(await outcomes(repeated(3, () => player.quests.claim({ id: 'today' })))).toEqual({ quest_unfinished: 3 });
    const letters = (await player.mail.list()).mail;
    for (const { id } of letters) await player.mail.claim({ id });
    expect([letters.length, await prizesOf(player)]).toEqual([4, 610]);
  },
);

test("an event's quest and track count afresh each time, and are mailed after it with its own goods and loot", async () => {
  const player = await server.player({ goods: { marks: 3 } });
  for (const week of [0, 1]) {
    await jumpTo(server, FAIR.plus({ weeks: week }));
    expect(await find(player, 'fair')).toMatchObject({ progress: 0, claimed: false });
    await server.give(player, { marks: 3 });
    await jumpDays(server, 2);
    expect(await claim(player, 'fair')).toBe('404 not_found');
  }
  const letters = [...(await mailAbout(player, 'fair')), ...(await mailAbout(player, 'fair-track'))];
  const paid = await Promise.all(letters.map(async ({ id }) => (await player.mail.claim({ id })).rewards));
  expect(paid).toEqual([{ ribbons: 2, prizes: 9 }, { ribbons: 2, prizes: 9 }, { ribbons: 10 }, { ribbons: 10 }]);
});

test('releases change neither what was earned nor what was drawn, pay no day twice, and leave no state behind', async () => {
  const extra = (id, more = '') => quest(id, `goal: 3, rewards: { prizes: 7 }${more}`);
  const more = extra('extra-daily', `, resets: ${daily()}`) + extra('extra-left') + extra('extra-taken');
  const old = await server.player({ goods: { marks: 3 } });
  const withExtras = await release(server, files({ more }));
  expect((await listOf(old, 'extra')).map(({ progress }) => progress)).toEqual([0, 3, 3]);

  await jumpDays(server, 1);
  const [taker, leaver] = await Promise.all(repeated(2, () => server.player({ goods: { marks: 3, steps: 2 } })));
  const drawn = await idsOf(taker, 'chore');
  await taker.quests.claimAll();
  await leaver.quests.claim({ id: 'extra-taken' });
  const without = await release(server, files({ hour: 13, goal: 4, prizes: 50, chores: 40 }));
  expect(await find(leaver, 'today')).toMatchObject({ progress: 4, rewards: { prizes: 5 } });
  for (const id of ['extra-daily', 'extra-left']) expect(await attachmentsOf(leaver, id)).toEqual([{ prizes: 7 }]);
  for (const [days, hour] of [
    [0, 14],
    [1, 5],
  ]) {
    await jumpDays(server, days, hour);
    await server.give(taker, { marks: 1, steps: 2 });
    expect([await claim(taker, 'today'), await idsOf(taker, 'chore')]).toEqual(['409 already_claimed', drawn]);
  }
  await jumpDays(server, 0, 13);
  expect(await find(taker, 'today')).toMatchObject({ progress: 0, claimed: false });
  expect(await attachmentsOf(leaver, 'today')).toEqual([{ prizes: 5 }]);

  await activate(server, withExtras);
  for (const id of ['extra-left', 'extra-taken']) expect(await claim(leaver, id)).toBe('409 already_claimed');
  expect(await attachmentsOf(leaver, 'extra-left')).toHaveLength(1);
  await jumpDays(server, 91);
  await activate(server, without);
  for (const days of [0, 91]) await jumpDays(server, days, 13).then(() => leaver.guild.get());
  expect((await stateOf(server, leaver, 'quests')).quests).toEqual({});
});

test.runIf(isLongRun)(
  'a game without mail pays what is left, also after a clock that ran ahead is corrected',
  async () => {
    const pick = (n) => quest(`pick-${n}`, `goal: 3, choiceTableId: relics, resets: ${daily()}`);
    await server.restart({
      content: packWith(files({ more: repeated(22, pick).join('') })),
      plugins: [counters, quests],
    });
    const player = await server.player({ goods: { marks: 3 } });
    await server.clock.reset();
    await jumpDays(server, 1);
    await server.give(player, { marks: 3 });
    expect([await prizesOf(player), await claim(player, 'today')]).toEqual([5, 'accepted']);
    // That is more than may wait, so a claim is refused until the player has picked.
    expect([(await player.guild.get()).choices.length, await claim(player, 'pick-0')]).toEqual([22, '409 no_room']);
  },
);
