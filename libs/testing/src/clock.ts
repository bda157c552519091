import { advanceClock, now, resetClock } from '#platform';
import type { Instance } from './instance.js';

function requireDuration(ms: number): void {
  if (Number.isSafeInteger(ms) && ms >= 0) return;
  throw new Error(`The clock moves forward by a whole number of milliseconds, unlike ${ms}.`);
}

/** The game's clock. Between moves it runs at the real pace. */
export class TestClock {
  constructor(private readonly instance: () => Instance) {}

  /** In milliseconds since 1970. */
  get now(): number {
    return now();
  }

  /** Lets this much time pass. It stops at each time at which something falls due, and settles the server there. */
  async advance(ms: number): Promise<void> {
    requireDuration(ms);
    const instance = this.instance();
    for (let left = ms; ;) {
      // Read before settling, so that nothing which falls due meanwhile is passed over.
      const settledUpTo = now();
      await instance.settle();
      if (left === 0) return;
      const step = Math.max(0, Math.min(left, (await instance.nextDueTime(settledUpTo)) - now()));
      advanceClock(step);
      left -= step;
    }
  }

  /** Goes back to the real time, as when a clock that ran ahead is corrected. */
  async reset(): Promise<void> {
    await this.instance().settle();
    resetClock();
  }

  /** Moves in one leap, as over an outage, so that all that fell due runs late. */
  async jump(ms: number): Promise<void> {
    requireDuration(ms);
    await this.instance().settle();
    advanceClock(ms);
    await this.instance().settle();
  }
}
