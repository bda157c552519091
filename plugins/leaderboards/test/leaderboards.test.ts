import { alliancesContract, leaderboardsContract, mail, standardPlugins, world } from 'guildhall/server';
import { admin } from 'guildhall/testing';
import { expect, test } from 'vitest';
import { allianceOf, jumpTo, mailAbout, packWith, release, shortWeek } from '../../../test/support/live-game.js';
import { filesOf } from '../../../test/support/operator.js';
import {
  DAY,
  exportOf,
  HOUR,
  jumpInto,
  leave,
  MINUTE,
  players,
  refusalOf,
  shareServer,
} from '../../../test/support/plugins.js';

const { inspectBoard, inspectPeriods, removeAllianceScore, removeGuildScore } = leaderboardsContract.operations;
const DAILY = `calendar: { cron: '0 0 * * *' }`;
const TIERS = 'tiers: [{ upToRank: 1, rewards: { gems: 9 } }, { upToRank: 3, rewards: { gems: 2 } }]';

/** Each mark that a guild is given is a point. */
const filesWith = (boards = {}) => ({
  'overlays/evening.yaml': `
    id: evening
    calendar: &evening { cron: '0 20 * * *', until: '0 0 * * *' }
    patch:
      currencies: [{ id: candles, name: Candles }]
      leaderboards:
        - { id: evening, name: Evening, counterId: marks, calendar: *evening, tiers: [{ upToRank: 1, rewards: { candles: 4 } }] }
        - { id: daily, tiers: [{ upToRank: 1, rewards: { gems: 9, candles: 1 } }, { upToRank: 3, rewards: { gems: 2 } }] }`,
  'leaderboards/marks.yaml': Object.entries({
    weekly: `calendar: { cron: '0 4 * * MON', timeZone: Europe/Berlin }, ${TIERS}`,
    daily: `${DAILY}, ${TIERS}`,
    allied: `of: alliances, ${DAILY}, ${TIERS}`,
    leagues: `cohortSize: 3, ${DAILY}, ${TIERS}`,
    veterans: 'requires: counters.marks > 100',
    ...boards,
  })
    .map(([id, fields]) => `- { id: ${id}, name: The ${id} marks, counterId: marks, ${fields} }`)
    .join('\n'),
});

const plugins = standardPlugins.filter((plugin) => plugin !== world);
const config = { plugins, content: packWith(filesWith()) };
let server;
shareServer(config, (started) => (server = started));

async function score(...gains) {
  for (const [player, marks] of gains) await server.give(player, { marks });
}
/** The chore that follows releases runs each second. */
const goLive = (files) => release(server, files).then(() => server.clock.advance(1000));
const nextDay = () => jumpInto(server, DAY, HOUR);
const read = (player, boardId, query?) => player.leaderboards.get({ boardId, ...query });
const rows = async (...args) => (await read(...args)).entries.map(({ rank, id, score }) => [rank, id, score]);
const prizes = async (player, boardId) =>
  (await mailAbout(player, boardId)).map(({ details, attachments }) => [details.rank, attachments.gems]);
const prizesOf = (guilds, boardId) => Promise.all(guilds.map((player) => prizes(player, boardId)));
const ban = ({ guildId }) => server.operator(admin.ban, { guildId, reason: 'Cheating' });

test('two whole weeks pay once each, across a change of the clocks and a restart', async () => {
  const [first, second, third] = shortWeek();
  const [from, until, last] = [first, second, third].map((time) => new Date(time).toISOString());
  await jumpTo(server, first.plus(MINUTE));
  const guilds = await players(server, 4);
  const [a, b, c, d] = guilds;
  expect(await read(a, 'weekly')).toMatchObject({ startsAt: from, endsAt: until, count: 0, mine: null, entries: [] });
  await score([a, 5], [b, 3], [c, 2], [d, 1]);
  await jumpTo(server, second.minus(MINUTE));
  await score([c, 1]);
  const standings = [
    [1, a.guildId, 5],
    [2, b.guildId, 3],
    [2, c.guildId, 3],
    [4, d.guildId, 1],
  ];
  expect(await rows(a, 'weekly')).toEqual(standings);
  await server.restart();
  expect(await rows(a, 'weekly')).toEqual(standings);

  await jumpTo(server, second.plus(MINUTE));
  await score([d, 7], [a, 1]);
  expect(await read(d, 'weekly')).toMatchObject({
    startsAt: until,
    endsAt: last,
    count: 2,
    mine: { rank: 1, score: 7 },
  });
  // The servers are down from before the second week's end until long after it.
  await jumpTo(server, third.plus(20 * DAY));
  await server.restart();
  await server.clock.advance(MINUTE);
  expect(await prizesOf(guilds, 'weekly')).toEqual([
    [
      [1, 9],
      [2, 2],
    ],
    [[2, 2]],
    [[2, 2]],
    [[1, 9]],
  ]);
  expect(await rows(a, 'weekly', { period: from })).toEqual(standings);
  const periods = [];
  for await (const period of d.items('leaderboards.periods', { boardId: 'weekly', limit: 1 })) periods.push(period);
  expect(periods).toEqual([
    { startsAt: until, endsAt: last, isFinal: true, rank: 1, score: 7 },
    { startsAt: from, endsAt: until, isFinal: true, rank: 4, score: 1 },
  ]);
  const [{ id }] = await mailAbout(d, 'weekly');
  expect((await d.mail.claim({ id })).rewards).toEqual({ gems: 9 });
  expect(await refusalOf(read(a, 'weekly', { period: last }))).toBe('404 not_found');
  expect(await refusalOf(read(a, 'constructor'))).toBe('404 not_found');
});

test('the earlier of a tie stays first, no points move nobody, and every view agrees', async () => {
  await nextDay();
  const [a, b, c, d, idle] = await players(server, 5);
  await score([b, 4], [a, 4], [c, 2], [d, 200], [c, 2]);
  await server.operator(admin.revoke, { guildId: b.guildId, goods: { marks: 1 }, reason: 'A test' });
  const all = [
    [1, d.guildId, 200],
    [2, b.guildId, 4],
    [2, a.guildId, 4],
    [2, c.guildId, 4],
  ];
  expect(await rows(idle, 'daily')).toEqual(all);
  expect(await rows(a, 'daily', { view: 'around-me', limit: 3 })).toEqual(all.slice(1));
  expect(await rows(idle, 'daily', { view: 'around-me' })).toEqual([]);
  const { next: after } = await read(a, 'daily', { limit: 2 });
  expect(await rows(a, 'daily', { after })).toEqual(all.slice(2));

  expect(await read(a, 'veterans')).toMatchObject({ endsAt: null, entries: [{ id: d.guildId, score: 200 }] });
  expect((await a.leaderboards.list()).leaderboards).toContainEqual(
    expect.objectContaining({ id: 'veterans', isOpen: true, isLocked: true, endsAt: null, nextStartsAt: null }),
  );
  await Promise.all(Array.from({ length: 20 }, () => server.give(idle, { marks: 1 })));
  expect((await read(idle, 'daily')).mine).toMatchObject({ rank: 2, score: 20 });
});

test("another process's commit is seen, though later ones have overtaken it", async () => {
  await nextDay();
  const [slow, quick] = await players(server, 2);
  await score([slow, 1]);
  const scores = async () => (await rows(quick, 'daily')).map(([, , points]) => points);
  // Nothing but the feed of changes may be left to make this process read the row again.
  await server.clock.advance(MINUTE);
  expect(await scores()).toEqual([1]);
  await server.database.$transaction(
    async (other) => {
      await other.$executeRaw`UPDATE leaderboard_scores SET points = 50 WHERE guild_id = ${slow.guildId}::uuid`;
      const change = `${slow.guildId} ["leaderboards","daily"]`;
      await other.$executeRaw`INSERT INTO ranking_changes VALUES (pg_current_xact_id()::text::bigint, ${[change]})`;
      await score([quick, 2]);
      await server.clock.advance(MINUTE);
      expect(await scores()).toEqual([2, 1]);
    },
    { timeout: 50_000 },
  );
  await expect.poll(scores).toEqual([50, 2]);
});

test('a board follows renames, bans, removals and deletions, and a closed one keeps its ranks', async () => {
  await nextDay();
  const [cheat, pardoned, quitter, honest] = await players(server, 4);
  await score([cheat, 9], [pardoned, 8], [quitter, 7], [honest, 1]);
  const { startsAt: period } = await read(honest, 'daily');
  await honest.guild.rename({ name: 'Fair Play' });
  await Promise.all([ban(cheat), ban(pardoned)]);
  expect((await exportOf(quitter)).leaderboardScores).toContainEqual(
    expect.objectContaining({ boardId: 'daily', startsAt: period, points: 7, allianceId: null }),
  );
  await leave(quitter);
  expect((await read(honest, 'daily')).entries).toEqual([{ rank: 1, id: honest.guildId, name: 'Fair Play', score: 1 }]);
  await server.operator(admin.unban, { guildId: pardoned.guildId, reason: 'A mistake' });
  expect((await server.operator(inspectBoard, { boardId: 'daily' })).items).toMatchObject([{ score: 8 }, { score: 1 }]);

  const remove = () =>
    server.operator(removeGuildScore, { boardId: 'daily', guildId: pardoned.guildId, reason: 'A bug' });
  expect(await remove()).toEqual({ points: 8 });
  expect(await refusalOf(remove())).toBe('404 not_found');
  const winner = await server.player();
  await score([winner, 5]);
  await nextDay();
  expect(await prizesOf([winner, honest], 'daily')).toEqual([[[1, 9]], [[2, 2]]]);
  expect(await server.database.mail.count({ where: { guildId: cheat.guildId } })).toBe(0);
  expect((await exportOf(winner)).leaderboardResults).toContainEqual({
    boardId: 'daily',
    startsAt: period,
    cohort: null,
    score: 5,
    rank: 1,
  });
  expect((await read(honest, 'daily', { period })).count).toBe(2);
  await leave(winner);
  expect((await read(honest, 'daily', { period })).entries).toMatchObject([
    { rank: 1, name: '' },
    { rank: 2, name: 'Fair Play' },
  ]);
});

test('cohorts fill in order of arrival, whether or not anyone looks, and each is paid by itself', async () => {
  await nextDay();
  const guilds = await players(server, 7);
  await score(...guilds.slice(0, 4).map((player, n) => [player, n + 1]));
  expect(await read(guilds[0], 'leagues')).toMatchObject({ cohort: 1, count: 3, mine: { rank: 3 } });
  expect(await read(guilds[4], 'leagues')).toMatchObject({ cohort: null, count: 0, entries: [] });
  await score([guilds[4], 9]);
  expect(await rows(guilds[3], 'leagues')).toEqual([
    [1, guilds[4].guildId, 9],
    [2, guilds[3].guildId, 4],
  ]);
  await score([guilds[5], 1], [guilds[6], 1]);
  await nextDay();
  expect((await prizesOf(guilds, 'leagues')).map(([[rank]]) => rank)).toEqual([3, 2, 1, 2, 1, 3, 1]);
  expect((await server.operator(inspectPeriods, { boardId: 'leagues', limit: 1 })).items).toMatchObject([
    { name: 'The leagues marks', cohorts: 3, isFinal: true, unpaid: 0 },
  ]);
});

test("an alliance keeps a leaver's points, pays each member that scored once, and leaves the board as it ends", async () => {
  await nextDay();
  const guilds = await players(server, 6);
  const [red, hopper, sleeper, blue, loner, cheat] = guilds;
  const [reds, blues] = [await allianceOf(server, [red, hopper, sleeper]), await allianceOf(server, [blue])];
  const [lonely, cheats] = [await allianceOf(server, [loner]), await allianceOf(server, [cheat])];
  await score([red, 2], [hopper, 5], [blue, 1], [loner, 50], [cheat, 60]);
  expect((await read(sleeper, 'allied')).mine).toMatchObject({ rank: 3, id: reds, score: 7 });
  await hopper.alliances.leave({ allianceId: reds });
  await hopper.alliances.join({ allianceId: blues });
  await loner.alliances.leave({ allianceId: lonely });
  const reason = 'A test';
  expect(await server.operator(removeAllianceScore, { boardId: 'allied', allianceId: cheats, reason })).toEqual({
    points: 60,
  });
  await server.operator(alliancesContract.operations.renameAlliance, { allianceId: blues, name: 'The Blues', reason });
  await server.settle();
  await score([hopper, 3], [loner, 1]);
  expect((await read(loner, 'allied')).entries).toMatchObject([
    { id: reds, score: 7 },
    { name: 'The Blues', score: 4 },
  ]);
  await nextDay();
  expect(await prizesOf(guilds, 'allied')).toEqual([[[1, 9]], [[2, 2]], [], [[2, 2]], [], []]);
});

test("a board that only an overlay has, or has changed, pays the overlay's rewards after an outage", async () => {
  await nextDay();
  const player = await server.player();
  await score([player, 1]);
  await server.clock.jump(20 * HOUR);
  await score([player, 3]);
  await server.clock.jump(3 * DAY + 5 * HOUR);
  expect((await player.leaderboards.list()).leaderboards.map(({ id }) => id)).not.toContain('evening');
  expect(await read(player, 'evening')).toMatchObject({ isFinal: true, mine: { rank: 1, score: 3 } });
  expect(await mailAbout(player, 'daily')).toMatchObject([{ attachments: { gems: 9, candles: 1 } }]);
  const [{ id }, ...others] = await mailAbout(player, 'evening');
  expect([(await player.mail.claim({ id })).rewards, others]).toEqual([{ candles: 4 }, []]);
});

test('a period pays once, on its own terms, though releases change its calendar and drop its board', async () => {
  await nextDay();
  const player = await server.player();
  const event = (calendar, prizes) =>
    filesWith({ event: `${calendar}, tiers: [{ upToRank: 1, rewards: { prizes: ${prizes} } }]` });
  await goLive(event(DAILY, 1));
  await score([player, 1]);
  const { startsAt } = await read(player, 'event');
  await goLive(event(`calendar: { cron: '0 12 * * *' }`, 77));
  await score([player, 1]);
  const endsAt = new Date(Date.parse(startsAt) + 12 * HOUR).toISOString();
  expect(await read(player, 'event')).toMatchObject({ startsAt, endsAt, mine: { score: 2 } });
  const withoutPrizes = { 'currencies/test.yaml': '[{ id: marks, name: Marks }, { id: steps, name: Steps }]' };
  const { hash } = await server.operator(admin.uploadRelease, {
    files: filesOf(packWith({ ...filesWith(), ...withoutPrizes })),
  });
  expect((await server.operator(admin.diffRelease, { hash })).stranded).toEqual([
    { asset: 'prizes', owners: 1, places: ['rewards of leaderboards'] },
  ]);
  await goLive(filesWith());
  await score([player, 1]);
  await nextDay();
  await goLive(event(`calendar: { cron: '0 0 1 1 *' }`, 5000));
  await score([player, 4]);
  expect(await read(player, 'event')).toMatchObject({ startsAt: endsAt, mine: { score: 4 } });
  expect(await mailAbout(player, 'event')).toMatchObject([
    { subject: 'The event marks', details: { startsAt, score: 2 }, attachments: { prizes: 77 } },
  ]);
  await goLive(event('calendar: { endsAt: 2020-01-01T00:00 }', 3));
  await server.clock.advance(MINUTE);
  expect(await read(player, 'event')).toMatchObject({ startsAt: endsAt, isFinal: true });
  expect((await mailAbout(player, 'event')).map(({ attachments }) => attachments.prizes)).toEqual([77, 3]);
});

test('a game without mail pays at once', async () => {
  await server.restart({ ...config, plugins: plugins.filter((plugin) => plugin !== mail) });
  await nextDay();
  const player = await server.player();
  await score([player, 1]);
  await nextDay();
  const paid = await server.database.$queryRaw`
    SELECT asset, amount::int FROM ledger WHERE owner_id = ${player.guildId}::uuid AND reference = 'daily'`;
  expect(paid).toEqual([{ asset: 'gems', amount: 9 }]);
});
