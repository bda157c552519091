import type { Job } from './fair-queue.js';
import { NEVER } from './time.js';

/** One side's jobs that wait for a later tick, such as projectiles in flight. */
export class Timeline {
  nextTick = NEVER;
  private readonly entries: { tick: number; job: Job }[] = [];

  /** Kept latest first, so that what is due comes off the end. */
  add(tick: number, job: Job): void {
    const { entries } = this;
    let place = entries.length;
    for (; place > 0 && entries[place - 1]!.tick <= tick; place--) entries[place] = entries[place - 1]!;
    entries[place] = { tick, job };
    if (tick < this.nextTick) this.nextTick = tick;
  }

  runDue(now: number): void {
    const { entries } = this;
    while (this.nextTick <= now) {
      const { job } = entries.pop()!;
      this.nextTick = entries.length > 0 ? entries[entries.length - 1]!.tick : NEVER;
      job();
    }
  }
}
