import type { Job } from './fair-queue.js';
import { NEVER } from './time.js';

/** One side's jobs that wait for a later tick, such as projectiles in flight. */
export class Timeline {
  /** The tick of the next job. */
  nextAt = NEVER;
  /** The next is last, since most jobs are due soon. Those of one tick run in the order in which they came. */
  private readonly jobs: Job[] = [];
  private readonly ticks: number[] = [];
  private size = 0;

  add(tick: number, job: Job): void {
    const { jobs, ticks } = this;
    let place = this.size++;
    for (; place > 0 && ticks[place - 1]! <= tick; place--) {
      jobs[place] = jobs[place - 1]!;
      ticks[place] = ticks[place - 1]!;
    }
    jobs[place] = job;
    ticks[place] = tick;
    if (tick < this.nextAt) this.nextAt = tick;
  }

  /** A job may add another for the same tick. */
  runDue(now: number): void {
    while (this.nextAt <= now) {
      const job = this.jobs[--this.size]!;
      this.nextAt = this.size > 0 ? this.ticks[this.size - 1]! : NEVER;
      job();
    }
  }
}
