// The parts of quests, login calendars and tracks that need no server.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { NEVER, periodAt, readPack, resolveStoredPeriod } from 'guildhall/server';
import { expect, test } from 'vitest';
import { daily, packWith } from '../../../test/support/live-game.js';
import { DAY, HOUR, repeated } from '../../../test/support/plugins.js';
import { drawQuests } from '../draw.js';

test('a draw follows the weights, and a new quest displaces at most one', () => {
  const quests = [1, 2, 7].map((weight) => ({ id: `w${weight}`, weight }));
  const firsts = repeated(10_000, (n) => drawQuests(quests, 1, `guild ${n}`)[0]);
  for (const { id, weight } of quests)
    expect(firsts.filter((each) => each === id).length / 10_000).toBeCloseTo(weight / 10, 1.5);
  const pool = repeated(9, (n) => ({ id: `q${n}` }));
  for (let n = 0; n < 200; n++) {
    const [before, after] = [pool.slice(1), pool].map((each) => drawQuests(each, 3, `${n}`));
    expect(new Set(after).size).toBe(3);
    expect(['q0', ...before]).toEqual(expect.arrayContaining(after));
  }
});

test('however a release moves the reset, a guild that claims at each chance gains no day and loses none', () => {
  const [start, hour] = [Date.UTC(2031, 2, 25), fc.nat(23)];
  const property = fc.property(hour, hour, fc.nat(6 * 24), (oldHour, newHour, releaseHour) => {
    const [older, newer] = [oldHour, newHour].map((at) => ({ cron: `0 ${at} * * *`, timeZone: 'Europe/Berlin' }));
    const first = periodAt(older, start).start;
    let [kept, claims] = [undefined, 0];
    for (let now = first; now < first + 10 * DAY; now += HOUR) {
      const calendar = now < first + releaseHour * HOUR ? older : newer;
      if (kept && resolveStoredPeriod(calendar, kept, now)) continue;
      // The day before must have run out, and the last claim of ten days is the tenth or a part of the eleventh.
      expect(now).toBeGreaterThanOrEqual(kept?.end ?? 0);
      if (claims > 0)
        expect(Math.abs(now - first - claims * DAY)).toBeLessThanOrEqual(releaseHour > 0 ? 13 * HOUR : DAY);
      [kept, claims] = [periodAt(calendar, now), claims + 1];
    }
    expect([10, 11]).toContain(claims);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a period whose start is unchanged takes its new end, and an endless one stays so', () => {
  const [start, window] = [Date.UTC(2031, 0, 1), (more) => ({ startsAt: '2031-01-01', timeZone: 'UTC', ...more })];
  const follow = (calendar, days, end = start + 7 * DAY) =>
    resolveStoredPeriod(calendar, { start, end }, start + days * DAY)?.end;
  expect(follow(window({ endsAt: '2031-02-01' }), 20)).toBe(start + 31 * DAY);
  expect(follow(window({ endsAt: '2031-01-03' }), 3)).toBeUndefined();
  expect(follow(window({ startsAt: '2031-01-05' }), 9, NEVER)).toBe(NEVER);
});

const findingsOf = (files) =>
  readPack(packWith(files)).then(
    ({ warnings }) => warnings.map(({ message }) => message),
    ({ problems }) => problems.map(({ message }) => message),
  );

test('the check names what can never work', async () => {
  const entries = (...list) => list.map((more, n) => `- { id: e${n}, name: E, counterId: marks, ${more} }`).join('\n');
  const tier = '{ points: 1, rewards: { gold: 1 } }';
  const findings = await findingsOf({
    'quests/bad.yaml': entries(
      'goal: 1, prerequisiteIds: [e1]',
      'goal: 1, prerequisiteIds: [e0], weight: 2',
      `goal: 1, poolId: daily, resets: ${daily()}, countsFrom: founding`,
    ),
    'quests/many.json': JSON.stringify(
      repeated(600, (n) => ({ id: `many-${n}`, name: 'x'.repeat(50), counterId: 'marks', goal: 1 })),
    ),
    'login_calendars/bad.yaml': '{ id: once, name: O, resets: { startsAt: 2031-01-01 }, days: [{}] }',
    'tracks/bad.yaml': entries(
      `tiers: [${tier}, ${tier}], paidLane: {}`,
      `tiers: [{ points: 1, paid: { rewards: { gold: 1 } } }], givesLevel: true, resets: ${daily()}`,
    ),
  });
  const expected = [
    'waits for itself',
    'waits for itself',
    'drawn by weight',
    'resets with its pool',
    'from the founding',
    'too many quests',
    'one day only',
    'above that of the tier before',
    'needs a "productId"',
    'pay for nothing',
    'no "paidLane"',
    'cannot reset',
    'gives the level already',
  ];
  expect(findings.map((message) => expected.find((part) => message.includes(part)) ?? message).sort()).toEqual(
    expected.sort(),
  );
});

test("the manual's examples load into the starter pack", async () => {
  const manual = readFileSync(new URL('../../../docs/quests.md', import.meta.url), 'utf8');
  const examples = Array.from(manual.matchAll(/```yaml\n(# (\S+\.yaml)\n[^`]*)/g), ([, text, name]) => [name, text]);
  expect([examples.length, await findingsOf(Object.fromEntries(examples))]).toEqual([6, []]);
});
