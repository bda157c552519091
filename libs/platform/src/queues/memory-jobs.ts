import type { Consumer, JobStore } from './job-store.js';

/** The jobs of the one-process form, which has no other process to hand them to. */
export class MemoryJobs<Data> implements JobStore<Data> {
  readonly backend = 'memory';
  readonly reachable = true;
  private readonly createdAt = performance.now();
  private readonly waiting: { data: Data; addedAt: number }[] = [];
  private readonly active = new Set<Promise<void>>();
  private worker: { concurrency: number; work: (data: Data) => Promise<void> } | undefined;

  constructor(private readonly warn: (error: Error) => void) {}

  get ageMs(): number {
    return performance.now() - this.createdAt;
  }

  async add(data: Data): Promise<void> {
    this.waiting.push({ data, addedAt: performance.now() });
    this.startJobs();
  }

  async counts() {
    return { waiting: this.waiting.length, active: this.active.size };
  }

  async waitMs(): Promise<number> {
    const now = performance.now();
    return now - (this.waiting[0]?.addedAt ?? now);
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
      const job = this.waiting.shift();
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
