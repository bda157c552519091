import type { Consumer, JobStore } from './job-store.js';

/** The jobs of the one-process form, which has no other process to hand them to. */
export class MemoryJobs<Data> implements JobStore<Data> {
  readonly backend = 'memory';
  readonly reachable = true;
  private readonly createdAt = performance.now();
  private readonly normal: { data: Data; addedAt: number }[] = [];
  private readonly low: typeof this.normal = [];
  private readonly active = new Set<Promise<void>>();
  private worker: { concurrency: number; work: (data: Data) => Promise<void> } | undefined;

  constructor(private readonly warn: (error: Error) => void) {}

  get ageMs(): number {
    return performance.now() - this.createdAt;
  }

  async add(data: Data, isLowPriority: boolean): Promise<void> {
    (isLowPriority ? this.low : this.normal).push({ data, addedAt: performance.now() });
    this.startJobs();
  }

  async counts() {
    return { waiting: this.normal.length + this.low.length, active: this.active.size };
  }

  async waitMs(): Promise<number> {
    const now = performance.now();
    return now - Math.min(this.normal[0]?.addedAt ?? now, this.low[0]?.addedAt ?? now);
  }

  async probe(): Promise<void> {}

  consume(concurrency: number, work: (data: Data) => Promise<void>): Consumer {
    this.worker = { concurrency, work };
    this.startJobs();
    return { stop: () => this.close() };
  }

  async close(): Promise<void> {
    this.worker = undefined;
    await Promise.all(this.active);
  }

  private startJobs(): void {
    while (this.worker && this.active.size < this.worker.concurrency) {
      const job = this.normal.shift() ?? this.low.shift();
      if (!job) return;
      const running: Promise<void> = this.worker
        .work(job.data)
        .catch(this.warn)
        .finally(() => {
          this.active.delete(running);
          this.startJobs();
        });
      this.active.add(running);
    }
  }
}
