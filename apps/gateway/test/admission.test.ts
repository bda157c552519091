import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { Admission, OVERLOADED } from '../src/admission.js';

const { requests, seconds, staleSeconds } = LIMITS.overload;
const LATE = seconds * 1000;
const crowd = (admission, now, count = requests) =>
  Array.from({ length: count }, () => admission.enter(undefined, now));

test('neither a burst nor a few slow operations are refused', () => {
  const admission = new Admission();
  const burst = crowd(admission, 0, requests * 5);
  expect(admission.admits(undefined, LATE - 1)).toBe(true);
  for (const ticket of burst.slice(requests - 1)) admission.leave(ticket);
  expect(admission.admits(undefined, LATE * 100)).toBe(true);
});

test('only the oldest that is still under way counts', () => {
  const admission = new Admission();
  const early = crowd(admission, 0, 3);
  crowd(admission, LATE);
  for (const ticket of early.reverse()) admission.leave(ticket);
  expect(admission.admits(undefined, LATE * 2 - 1)).toBe(true);
  expect(admission.admits(undefined, LATE * 2)).toBe(false);
});

test('after a refusal a crowd is refused at once, until it has been calm for a while', () => {
  const admission = new Admission();
  const first = crowd(admission, 0);
  expect(admission.admits(undefined, LATE)).toBe(false);
  for (const ticket of first) admission.leave(ticket);
  const second = crowd(admission, LATE);
  expect(admission.admits(undefined, LATE + 1)).toBe(false);
  for (const ticket of second) admission.leave(ticket);
  crowd(admission, 60_000);
  expect(admission.admits(undefined, 60_001)).toBe(true);
});

test('in an overload each guild may have one operation under way, until the reserved places are taken too', () => {
  const admission = new Admission();
  crowd(admission, 0);
  expect(admission.admits('a', LATE)).toBe(true);
  const ticket = admission.enter('a', LATE);
  expect([admission.admits('a', LATE), admission.admits('b', LATE)]).toEqual([false, true]);
  admission.leave(ticket);
  expect(admission.admits('a', LATE + 1000)).toBe(true);
  for (let guild = 0; guild < requests; guild++) admission.enter(`guild ${guild}`, LATE);
  expect(admission.admits('b', LATE + 1000)).toBe(false);
});

test('a guild that asks again before its time to retry has no reserved place for five seconds', () => {
  const admission = new Admission();
  crowd(admission, 0);
  const ticket = admission.enter('a', LATE);
  expect(admission.admits('a', LATE)).toBe(false);
  admission.leave(ticket);
  const admitted = [0, 1, 2, 3, 4, 5].map((second) => admission.admits('a', LATE + 100 + second * 1000));
  expect(admitted).toEqual([false, false, false, false, false, true]);
});

/** Each of them waits for its turn, while the clock moves on by `waitMs`. Gives whether each was served. */
async function takeTurns(guildIds, waitMs) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const admission = new Admission();
  const turns = guildIds.map((guildId) => admission.takeTurn(admission.enter(guildId, 0)));
  clock.mockReturnValue(waitMs);
  return (await Promise.allSettled(turns)).map(({ reason }) => reason !== OVERLOADED);
}

test('in an overload, what has waited too long to begin is refused, unless it has a reserved place', async () => {
  const served = await takeTurns([...Array(requests).fill(undefined), 'bystander'], staleSeconds * 1000);
  expect([served[0], served.at(-2), served.at(-1)]).toEqual([true, false, true]);
});

test('a mere burst is served, however long it waits to begin', async () => {
  expect(await takeTurns(Array(requests - 1).fill(undefined), 60_000)).not.toContain(false);
});
