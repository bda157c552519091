import type { Job } from './fair-queue.js';

/** One side's jobs that wait for a later tick, such as projectiles in flight. */
export class Timeline {
  private readonly byTick: (Job[] | undefined)[] = [];

  add(tick: number, job: Job): void {
    const jobs = this.byTick[tick];
    if (jobs) jobs.push(job);
    else this.byTick[tick] = [job];
  }

  isDue(now: number): boolean {
    return this.byTick[now] !== undefined;
  }

  /** Call it in every tick. A job may add another for the same tick. */
  runDue(now: number): void {
    const jobs = this.byTick[now];
    if (!jobs) return;
    for (const job of jobs) job();
    this.byTick[now] = undefined;
  }
}
