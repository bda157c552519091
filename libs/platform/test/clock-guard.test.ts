import { expect, test } from 'vitest';
import { advanceClock, now, systemClock } from '#platform';
import { ClockGuard } from '../src/clock-guard.js';

const DAY_MS = 86_400_000;

function machine() {
  const clocks = { wall: 1000 * DAY_MS, monotonic: 0, uptime: 5000 };
  const guard = new ClockGuard({
    wall: () => clocks.wall,
    monotonic: () => clocks.monotonic,
    uptime: () => clocks.uptime,
  });
  /** Moves these clocks, and gives how far the guarded one has moved. */
  function move(ms, ...names) {
    const before = guard.read();
    for (const name of names) clocks[name] += ms;
    return guard.read() - before;
  }
  return { guard, move };
}

test.each([30 * DAY_MS, -30 * DAY_MS, 61_000])('a jump of %i ms is ignored until it is corrected', (jumpMs) => {
  const { guard, move } = machine();
  expect([move(jumpMs, 'wall'), guard.jumpMs]).toEqual([0, jumpMs]);
  expect(move(500, 'wall', 'monotonic', 'uptime')).toBe(500);
  expect(move(DAY_MS, 'wall', 'uptime')).toBe(DAY_MS);
  expect([move(-jumpMs, 'wall'), guard.jumpMs]).toEqual([0, 0]);
});

test("a machine's sleep and any number of small corrections are followed", () => {
  const { guard, move } = machine();
  expect(move(3 * DAY_MS, 'wall', 'uptime')).toBe(3 * DAY_MS);
  for (let step = 0; step < 10; step++) expect(move(20_000, 'wall')).toBe(20_000);
  expect(guard.jumpMs).toBe(0);
});

test("moving the game's time on purpose is no jump", () => {
  advanceClock(30 * DAY_MS);
  expect([Math.round((now() - Date.now()) / DAY_MS), systemClock.jumpMs]).toEqual([30, 0]);
});
