import { logins, loginsContract } from 'guildhall/server';
import { beforeAll, expect, test } from 'vitest';
import {
  daily,
  jumpDays,
  jumpTo,
  lastSunday,
  packWith,
  prizesOf,
  release,
  stateOf,
} from '../../../test/support/live-game.js';
import { outcomes, refusalOf, repeated, shareServer } from '../../../test/support/plugins.js';

const days = (count) => repeated(count, (n) => `{ rewards: { prizes: ${n + 1} } }`).join();
const files = (hour = 2, more = `- { id: brief, name: B, resets: ${daily()}, days: [${days(1)}] }`) => ({
  'login_calendars/test.yaml': `
- { id: week, name: W, resets: ${daily(hour)}, days: [${days(7)}] }
- { id: lenient, name: L, resets: ${daily()}, days: [${days(3)}], graceDays: 1, afterBreak: continue, afterLastDay: stay }
- { id: welcome, name: N, resets: ${daily()}, days: [${days(2)}], afterLastDay: end }
- { id: loyal, name: L, resets: ${daily()}, days: [${days(1)}], requires: streaks.lenient >= 2 }
${more}`,
});

let server;
shareServer({ content: packWith(files()), plugins: [logins] }, (started) => (server = started));
beforeAll(() => jumpDays(server, 1));

const claim = (player, id = 'week') =>
  player.logins.claim({ id }).then(
    ({ day, streak }) => `day ${day}, streak ${streak}`,
    ({ code }) => code,
  );
const find = async (player, id) => (await player.logins.list()).calendars.find((each) => each.id === id);

test('a day pays once under parallel calls', async () => {
  const player = await server.player();
  expect(await outcomes(repeated(8, () => player.logins.claim({ id: 'week' })))).toEqual({
    accepted: 1,
    already_claimed: 7,
  });
  expect([await prizesOf(player), await find(player, 'week')]).toMatchObject([1, { day: 1, claimed: true, streak: 1 }]);
});

// The reset is at 02:00, which March skips and October repeats.
test.each([3, 10])('two cycles wrap rightly across the clock change in month %i, and a restart', async (month) => {
  const sunday = lastSunday(month, 2);
  const player = await server.player();
  for (let n = 0; n < 15; n++) {
    await jumpTo(server, sunday.plus({ days: n - 6 }).set({ hour: 2 }));
    expect(await claim(player)).toBe(`day ${(n % 7) + 1}, streak ${n + 1}`);
    // The clocks change on the seventh day.
    if (n !== 6) continue;
    await server.clock.jump(3_600_000);
    expect(await claim(player)).toBe('already_claimed');
    if (month === 3) await server.restart();
    await jumpDays(server, 1, 1, 59);
    expect(await claim(player)).toBe('already_claimed');
  }
  expect(await prizesOf(player)).toBe(57);
});

test('claims two minutes apart and 47 hours apart both continue a streak', async () => {
  const player = await server.player();
  const claims = [];
  for (const time of [
    [1, 1, 59],
    [0, 2, 1],
    [2, 1, 59],
    [1, 2, 1],
  ])
    claims.push(await jumpDays(server, ...time).then(() => claim(player)));
  expect(claims).toEqual(['day 1, streak 1', 'day 2, streak 2', 'day 3, streak 3', 'day 1, streak 1']);
});

test('grace, a break, the last day and a condition follow the pack', async () => {
  const player = await server.player();
  const seen = [];
  for (const days of [1, 2, 3, 1]) {
    await jumpDays(server, days);
    seen.push([await claim(player, 'lenient'), await claim(player, 'loyal')]);
  }
  expect(seen).toEqual([
    ['day 1, streak 1', 'locked'],
    ['day 2, streak 2', 'day 1, streak 1'],
    ['day 3, streak 1', 'locked'],
    ['day 3, streak 2', 'day 1, streak 1'],
  ]);
  for (const [days, result] of [
    [1, 'day 1, streak 1'],
    [1, 'day 2, streak 2'],
    [1, 'not_offered'],
    [5, 'not_offered'],
  ])
    expect(await jumpDays(server, days).then(() => claim(player, 'welcome'))).toBe(result);
  expect([await find(player, 'welcome'), await find(player, 'lenient')]).toMatchObject([
    undefined,
    { streak: 0, longestStreak: 2 },
  ]);
});

test('an operator restores a streak, before or after the next claim', async () => {
  const player = await server.player();
  const restore = () =>
    server.operator(loginsContract.operations.restoreStreak, {
      guildId: player.guildId,
      id: 'week',
      reason: 'An outage',
    });
  await claim(player);
  expect(await refusalOf(restore())).toBe('409 already_there');
  await jumpDays(server, 4);
  await restore();
  expect(await claim(player)).toBe('day 2, streak 2');
  await jumpDays(server, 4);
  await claim(player);
  expect([await restore(), await claim(player), await refusalOf(restore())]).toEqual([
    { streak: 3 },
    'already_claimed',
    '409 already_there',
  ]);
  await jumpDays(server, 1);
  expect(await claim(player)).toBe('day 4, streak 4');
});

test('a release that moves the reset pays no day twice and breaks no streak, and a dead calendar is forgotten', async () => {
  await jumpDays(server, 1);
  const player = await server.player();
  await claim(player, 'brief');
  await claim(player);
  await release(server, files(11, ''));
  expect(await claim(player)).toBe('already_claimed');
  await jumpDays(server, 1, 10);
  expect(await claim(player)).toBe('already_claimed');
  await jumpDays(server, 1, 10);
  expect(await claim(player)).toBe('day 2, streak 2');
  await jumpDays(server, 91);
  await claim(player);
  expect(Object.keys((await stateOf(server, player, 'logins')).calendars)).toEqual(['week']);
});

test('a streak goes on when a clock that ran ahead is corrected', async () => {
  const player = await server.player();
  await claim(player);
  await server.clock.reset();
  await jumpDays(server, 1);
  expect([await claim(player), await claim(player)]).toEqual(['day 2, streak 2', 'already_claimed']);
});
