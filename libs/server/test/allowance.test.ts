import { expect, test } from 'vitest';
import { allowanceOf, withoutExpired } from '../src/progress/allowance.js';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const MONDAY = Date.parse('2030-01-07');
const daily = { cron: '0 0 * * *', timeZone: 'UTC' };
const weekly = { cron: '0 0 * * MON', timeZone: 'UTC' };
const upTo = (endsAt) => ({ startsAt: '2030-01-07', endsAt, timeZone: 'UTC' });

const use = (calendar, sinceMs, stored) => allowanceOf(3, calendar, stored, MONDAY + sinceMs).after(1);
const left = (calendar, sinceMs, stored) => allowanceOf(3, calendar, stored, MONDAY + sinceMs).left;

test.each([
  ['its own period', daily, daily, DAY],
  ['a longer period that a release brings', daily, weekly, 7 * DAY],
  ['its own period, though a release brings shorter ones', weekly, daily, 7 * DAY],
  ['a window that a release extends', upTo('2030-01-08'), upTo('2030-01-20'), 12 * DAY + 23 * HOUR],
  ['the first period that a release gives an endless limit', undefined, daily, DAY],
])('a use counts for %s', (_, before, after, lastsMs) => {
  const stored = use(before, HOUR);
  expect(left(after, lastsMs - 1, stored)).toBe(2);
  if (after.cron) expect(left(after, lastsMs, stored)).toBe(3);
});

test('a further use under shorter periods does not free the earlier ones', () => {
  const stored = use(daily, DAY, use(weekly, HOUR));
  expect(left(daily, 3 * DAY, stored)).toBe(1);
  expect(allowanceOf(3, daily, stored, MONDAY + 3 * DAY).resetsAt()).toBe(MONDAY + 7 * DAY);
});

test('a clock that is put back renews no limit within a period, and holds up none for longer', () => {
  expect(left(daily, HOUR, use(daily, 5 * HOUR))).toBe(2);
  expect(left(undefined, HOUR, use(undefined, 400 * DAY))).toBe(2);
  expect(left(daily, HOUR, use(daily, 400 * DAY))).toBe(3);
});

test('only what no longer counts is dropped', () => {
  const usages = { lapsed: use(daily, 0), extended: use(daily, 0), removedForNow: use(undefined, 0) };
  const periodOf = (key) => (key === 'extended' ? { start: MONDAY, end: MONDAY + 7 * DAY } : undefined);
  expect(Object.keys(withoutExpired(usages, periodOf, MONDAY + 2 * DAY))).toEqual(['extended', 'removedForNow']);
});
