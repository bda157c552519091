import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { BLOCK_SECONDS, connectRedis } from '../redis.js';
import type { Consumer, JobStore } from './job-store.js';

const PROBE_SECONDS = 10;

/** The jobs of a cluster, which BullMQ hands to its workers. */
export class RedisJobs<Data> implements JobStore<Data> {
  readonly backend = 'Redis';
  readonly ageMs = Infinity;
  private readonly redis: Redis;
  private readonly queue: Queue<Data, void, string, Data, void, string>;

  constructor(
    private readonly name: string,
    url: string,
    private readonly prefix: string,
    private readonly warn: (error: Error) => void,
  ) {
    this.redis = connectRedis(url, { maxRetriesPerRequest: null });
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.queue = new Queue(name, { prefix, connection: this.redis, defaultJobOptions });
    this.queue.on('error', warn);
  }

  get reachable(): boolean {
    return this.redis.status === 'ready';
  }

  async add(data: Data): Promise<void> {
    await this.queue.add(this.name, data);
  }

  async counts() {
    const { waiting = 0, active = 0 } = await this.queue.getJobCounts('waiting', 'active');
    return { waiting, active };
  }

  async waitMs(): Promise<number> {
    const oldest = await this.queue.getJobs(['waiting'], 0, 0, true);
    return Math.max(0, ...oldest.map(({ timestamp }) => Date.now() - timestamp));
  }

  /** A Redis that is full or a replica still answers reads, so this writes. */
  async probe(): Promise<void> {
    if (!this.reachable) throw new Error('Redis cannot be reached.');
    await this.redis.set(`${this.prefix}:probe`, '', 'EX', PROBE_SECONDS);
  }

  consume(concurrency: number, work: (data: Data) => Promise<void>): Consumer {
    const worker = new Worker<Data, void>(this.name, (job) => work(job.data), {
      prefix: this.prefix,
      connection: this.redis,
      concurrency,
      runRetryDelay: 1000,
      drainDelay: BLOCK_SECONDS,
    });
    worker.on('error', this.warn);
    worker.on('failed', (_, error) => this.warn(error));
    return { stop: () => worker.close(!this.reachable) };
  }

  async close(): Promise<void> {
    await this.queue.close();
    this.redis.disconnect();
  }
}
