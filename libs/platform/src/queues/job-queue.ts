import { log } from '../log.js';
import type { Settings } from '../settings.js';
import type { Consumer, JobStore } from './job-store.js';
import { MemoryJobs } from './memory-jobs.js';

const QUIET_MS = 10_000;

/** Jobs for the workers, on BullMQ in a cluster and in memory otherwise. A job may be lost or run twice. */
export class JobQueue<Data> {
  private jobs!: JobStore<Data>;
  private quietUntil = 0;

  constructor(
    readonly name: string,
    private readonly settings: Pick<Settings, 'redisUrl'>,
    private readonly prefix: string,
  ) {}

  /** Must have resolved before any other call. Only a cluster pays for loading BullMQ. */
  async open(): Promise<this> {
    const { redisUrl } = this.settings;
    this.jobs = redisUrl
      ? new (await import('./redis-jobs.js')).RedisJobs(this.name, redisUrl, this.prefix, this.warn)
      : new MemoryJobs(this.warn);
    return this;
  }

  get reachable(): boolean {
    return this.jobs.reachable;
  }

  get backend() {
    return this.jobs.backend;
  }

  async counts() {
    return this.reachable ? this.jobs.counts() : null;
  }

  probe(): Promise<void> {
    return this.jobs.probe();
  }

  async add(data: Data): Promise<void> {
    if (this.reachable) await this.jobs.add(data).catch(this.warn);
  }

  /** How long ago unfinished work must have been queued to count as lost, if its job may run for `graceSeconds`. */
  async lostAfterSeconds(graceSeconds: number): Promise<number> {
    return Math.min(graceSeconds + (await this.jobs.waitMs()) / 1000, this.jobs.ageMs / 1000);
  }

  consume(concurrency: number, work: (data: Data) => Promise<void>): Consumer {
    return this.jobs.consume(concurrency, work);
  }

  onApplicationShutdown(): Promise<void> {
    return this.jobs.close();
  }

  private readonly warn = (error: Error): void => {
    if (Date.now() < this.quietUntil) return;
    this.quietUntil = Date.now() + QUIET_MS;
    log.warn({ err: error, queue: this.name }, 'the queue failed');
  };
}
