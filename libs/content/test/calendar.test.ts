import fc from 'fast-check';
import { expect, test } from 'vitest';
import { closingTime, NEVER, nextPeriod, periodAt, periodBefore } from '#content';
import { calendarFaults } from '../src/calendar/check.js';

const HOUR = 3_600_000;
const berlin = (fields) => ({ timeZone: 'Europe/Berlin', ...fields });
const shown = (period) => period && [period.start, period.end].map((time) => new Date(time).toISOString().slice(0, 16));
const at = (calendar, time) => shown(periodAt(calendar, Date.parse(time)));

test('a day of 23 or 25 hours is one period', () => {
  const daily = berlin({ cron: '0 4 * * *' });
  expect(at(daily, '2027-03-27T12:00Z')).toEqual(['2027-03-27T03:00', '2027-03-28T02:00']);
  expect(at(daily, '2027-10-30T12:00Z')).toEqual(['2027-10-30T02:00', '2027-10-31T03:00']);
});

test('a time that the clocks repeat comes once, and one that they skip comes as they change', () => {
  const daily = berlin({ cron: '30 2 * * *' });
  for (const time of ['00:30', '00:59', '01:00', '01:29', '01:30', '02:00'])
    expect(at(daily, `2027-10-31T${time}Z`)).toEqual(['2027-10-31T00:30', '2027-11-01T01:30']);
  expect(at(daily, '2027-03-28T01:00Z')).toEqual(['2027-03-28T01:00', '2027-03-29T00:30']);
});

test('days are counted from the start, by the clocks of the zone', () => {
  const pass = berlin({ startsAt: '2027-03-08T04:00', everyDays: 28, lastsDays: 21, endsAt: '2027-04-10' });
  expect(at(pass, '2027-03-08T02:59Z')).toBeUndefined();
  expect(at(pass, '2027-03-08T03:00Z')).toEqual(['2027-03-08T03:00', '2027-03-29T02:00']);
  expect(shown(nextPeriod(pass, Date.parse('2027-03-30')))).toEqual(['2027-04-05T02:00', '2027-04-09T22:00']);
  expect(nextPeriod(pass, Date.parse('2027-04-06'))).toBeUndefined();
});

test('a window recurs, or has an open end', () => {
  const weekend = { cron: '0 18 * * FRI', until: '0 4 * * MON', timeZone: 'UTC' };
  expect(at(weekend, '2027-01-03T12:00Z')).toEqual(['2027-01-01T18:00', '2027-01-04T04:00']);
  expect(at(weekend, '2027-01-04T04:00Z')).toBeUndefined();
  expect(periodAt(berlin({ startsAt: '1970-01-02T00:00Z' }), 2e12)).toEqual({ start: 24 * HOUR, end: NEVER });
  expect(periodAt(undefined, 2e12)).toEqual({ start: 0, end: NEVER });
});

test.each([
  [{ cron: '0 4 * * *' }, NEVER],
  [{ cron: '0 4 * * *', endsAt: '2027-03-01' }, Date.parse('2027-03-01')],
  [{ cron: '0 4 * * SAT,SUN', until: '0 4 * * MON' }, Date.parse('2027-01-04T04:00Z')],
  [{ startsAt: '2027-01-01', everyDays: 7, lastsDays: 7 }, NEVER],
  [{ startsAt: '2027-01-03' }, undefined],
])('%j closes only where a gap begins', (fields, time) => {
  expect(closingTime({ timeZone: 'UTC', ...fields }, Date.parse('2027-01-02T12:00Z'))).toBe(time);
});

test('periods follow each other without a gap, whenever they are asked for', () => {
  const cron = fc.constantFrom('0 0 * * *', '30 2 * * *', '*/20 * * * *', '15 1,2,3 * * SUN', '0 0 L * *');
  const timeZone = fc.constantFrom('Europe/Berlin', 'America/Santiago', 'Australia/Lord_Howe', 'Asia/Kathmandu');
  const changes = [
    '2027-03-28T01:00Z',
    '2027-10-31T01:00Z',
    '2027-04-04T03:00Z',
    '2027-09-05T04:00Z',
    '2027-04-03T15:00Z',
  ];
  const near = fc.tuple(fc.constantFrom(...changes), fc.integer({ min: -2 * HOUR, max: 2 * HOUR }));
  fc.assert(
    fc.property(fc.record({ cron, timeZone }), near, (calendar, [change, offset]) => {
      const now = Date.parse(change) + offset;
      const period = periodAt(calendar, now);
      expect(period.start <= now && now < period.end).toBe(true);
      expect(nextPeriod(calendar, now).start).toBe(period.end);
      expect(periodBefore(calendar, period).end).toBe(period.start);
      // A calendar with other text shares no cache with the first.
      for (const time of [period.start, period.end - 1])
        expect(periodAt({ ...calendar, note: time + offset }, time)).toEqual(period);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test.each([
  [{ cron: '0 4 * *' }, 'cron', 'minute, hour, day'],
  [{ cron: '* 4 * * *' }, 'cron', 'sixty times'],
  [{ cron: '0 0 30 2 *' }, 'cron', 'never comes'],
  [{ cron: '0 4 * * *', timeZone: 'Berlin' }, 'timeZone', 'no time zone'],
  [{ startsAt: '31.01.2030' }, 'startsAt', 'Write a time'],
  [{ startsAt: '2030-02-30' }, 'startsAt', 'Write a time'],
  [{ startsAt: '2030-02-02', endsAt: '2030-02-01' }, 'endsAt', 'after it starts'],
  [{ everyDays: 28 }, 'everyDays', 'startsAt'],
  [{}, undefined, 'needs'],
])('%j is refused', (fields, field, message) => {
  expect([...calendarFaults({ timeZone: 'UTC', ...fields })]).toEqual([[field, expect.stringContaining(message)]]);
});
