import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LIMITS } from '#protocol';
import { Throttle } from '../src/limits/throttle.js';

const { pointsPerSecond, burstPoints, waitSeconds, waitingRequests, concurrentReads } = LIMITS.throttle;

let throttle;
let events;
beforeEach(() => {
  vi.useFakeTimers();
  [throttle, events] = [new Throttle(1), []];
});
afterEach(() => void vi.useRealTimers());

/** Notes the request's name when it begins, or the code of its refusal. */
function ask(name, cost, isRead = false) {
  const turn = throttle.enter('guild', cost, isRead);
  if (!turn) return void events.push(name);
  turn.then(
    () => events.push(name),
    ({ code }) => events.push(code),
  );
}

test('after its burst a caller goes at the steady rate, in order, and nobody else waits', async () => {
  ask('burst', burstPoints + pointsPerSecond);
  ask('costly', pointsPerSecond);
  ask('cheap', 1);
  expect(throttle.enter('neighbour', 1)).toBeUndefined();
  await vi.advanceTimersByTimeAsync(999);
  expect(events).toEqual(['burst']);
  await vi.advanceTimersByTimeAsync(1000);
  expect(events).toEqual(['burst', 'costly']);
  await vi.advanceTimersByTimeAsync(1);
  expect(events).toEqual(['burst', 'costly', 'cheap']);
});

test.each([
  [1, 2],
  [2, 2],
  [4, 1],
  [8, 0.5],
  [100, 0.5],
])(
  'each of %i greedy guilds gets about %d requests of 100 points a second, and a light one pays no more',
  async (guilds, perSecond) => {
    let served = 0;
    async function repeat(guild) {
      for (;;) {
        await throttle.enter(guild, 100);
        served++;
      }
    }
    for (let guild = 0; guild < guilds; guild++) void repeat(`guild ${guild}`);
    await vi.advanceTimersByTimeAsync(10_000);
    served = 0;
    await vi.advanceTimersByTimeAsync(20_000);
    expect(served / guilds / 20).toBeCloseTo(perSecond, 1);
    throttle.spend('light', burstPoints);
    expect(throttle.enter('light', 1)).toBeUndefined();
  },
);

test('a long rest earns one burst and no more', async () => {
  ask('early', 1);
  await vi.advanceTimersByTimeAsync(3_600_000);
  for (let n = 0; n < burstPoints; n++) ask('late', 2);
  expect(events.length).toBe(1 + burstPoints / 2 + 1);
});

test('only a few reads run at once, and the next waits for the cost of their replies', async () => {
  for (let n = 0; n <= concurrentReads; n++) ask('read', 0, true);
  ask('write', 0);
  throttle.spend('guild', burstPoints + pointsPerSecond);
  throttle.endRead('guild');
  await vi.advanceTimersByTimeAsync(999);
  expect(events.length).toBe(concurrentReads);
  await vi.advanceTimersByTimeAsync(1);
  expect(events.slice(concurrentReads)).toEqual(['read', 'write']);
});

test('a request whose turn does not come is refused, costs nothing, and frees its place in the line', async () => {
  throttle.spend('guild', burstPoints + pointsPerSecond * (waitSeconds + 1));
  for (let n = 0; n < waitingRequests; n++) ask('served', 100);
  expect(() => throttle.requireRoom('guild')).toThrow('waiting for their turn');
  await vi.advanceTimersByTimeAsync(waitSeconds * 1000);
  expect(events.splice(0)).toEqual(Array(waitingRequests).fill('rate_limited'));
  throttle.requireRoom('guild');
  await vi.advanceTimersByTimeAsync(1000);
  ask('served', 1);
  expect(events).toEqual(['served']);
});

test('a server that is stopping leaves no request waiting', async () => {
  throttle.spend('guild', burstPoints * 2);
  ask('waiting', 1);
  throttle.stop();
  await vi.advanceTimersByTimeAsync(0);
  expect(events).toEqual(['waiting']);
});
