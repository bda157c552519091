import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { Admission, OVERLOADED } from '../src/admission.js';

const { requests, seconds, staleSeconds, refusals } = LIMITS.overload;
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
  expect(admission.admits('a', LATE)).toBe(true);
  for (let guild = 0; guild < requests; guild++) admission.enter(`guild ${guild}`, LATE);
  expect(admission.admits('b', LATE)).toBe(false);
});

/** In each round, a guild sends all its calls that are still unserved at once. Gives how many those are in the end. */
function unserved(admission, calls, times) {
  for (const now of times) {
    const tickets = Array.from({ length: calls }, () => admission.admits('a', now) && admission.enter('a', now));
    for (const ticket of tickets.filter(Boolean)) admission.leave(ticket);
    calls -= tickets.filter(Boolean).length;
    for (let call = 0; call < calls; call++) admission.flooding.countRefusal('a', now);
  }
  return calls;
}

test('a few calls at once are served one by one, if they are retried when the refusal says', () => {
  const admission = new Admission();
  crowd(admission, 0);
  expect(
    unserved(
      admission,
      8,
      Array.from({ length: 8 }, (_, round) => LATE + round * 1000),
    ),
  ).toBe(0);
});

test('a guild that floods loses its reserved place, and has it back soon after it stops', () => {
  const admission = new Admission();
  crowd(admission, 0);
  expect(unserved(admission, 1000, [LATE, LATE + 1, LATE + 2])).toBe(999);
  expect(admission.admits('a', LATE + 2 + (refusals.burst / refusals.perSecond) * 1000)).toBe(true);
});

test('after an overload, bursts that only have to wait a few turns do not keep the shedding on', async () => {
  const admission = new Admission();
  const first = crowd(admission, 0);
  expect(admission.admits(undefined, LATE)).toBe(false);
  for (const ticket of first) admission.leave(ticket);
  async function refusedOfBurst(now) {
    const serve = async () => {
      if (!admission.admits(undefined, now)) return false;
      const ticket = admission.enter(undefined, now);
      await admission.takeTurn(undefined);
      admission.leave(ticket);
      return true;
    };
    return (await Promise.all(Array.from({ length: 300 }, serve))).filter((isServed) => !isServed).length;
  }
  expect(await refusedOfBurst(LATE + 2000)).toBeGreaterThan(0);
  expect(await refusedOfBurst(LATE + 4000)).toBe(0);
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
