import { type BackendFactory, createRedisBackend, type IQueueBackend, Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { QueueDatabase } from '#store/queue';
import { log } from './log.js';
import { BLOCK_SECONDS, connectRedis } from './redis.js';
import type { Settings } from './settings.js';

const QUIET_MS = 10_000;
const WAITING = ['waiting', 'prioritized'] as const;
const PROBE_SECONDS = 10;

export interface Consumer {
  /** Resolves when the jobs under way have ended. */
  stop(): Promise<void>;
}

/** A BullMQ queue, on Redis in a cluster and on PostgreSQL otherwise. A job may be lost or run twice. */
export class JobQueue<Data> {
  private readonly redis: Redis | undefined;
  private readonly postgres: QueueDatabase | undefined;
  private readonly backend: BackendFactory<IQueueBackend, object>;
  private readonly options: { connection: object; prefix: string };
  private queue!: Queue<Data, void, string, Data, void, string, IQueueBackend, object>;
  private quietUntil = 0;

  constructor(
    readonly name: string,
    { databaseUrl, redisUrl }: Settings,
    prefix: string,
  ) {
    this.redis = redisUrl ? connectRedis(redisUrl, { maxRetriesPerRequest: null }) : undefined;
    this.postgres = redisUrl ? undefined : new QueueDatabase(databaseUrl);
    this.backend = (this.postgres?.backend ?? createRedisBackend) as BackendFactory<IQueueBackend, object>;
    this.options = { prefix, connection: this.redis ?? {} };
  }

  /** Must have resolved before any other call, because BullMQ looks for its tables as soon as a queue is made. */
  async open(): Promise<this> {
    await this.postgres?.migrate();
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.queue = new Queue(this.name, { ...this.options, defaultJobOptions }, this.backend);
    this.queue.on('error', (error) => this.warn(error));
    if (this.postgres) await this.queue.waitUntilReady();
    return this;
  }

  /** False while Redis is away. A call would wait for it, without bound. */
  get reachable(): boolean {
    return !this.redis || this.redis.status === 'ready';
  }

  get store(): 'Redis' | 'PostgreSQL' {
    return this.redis ? 'Redis' : 'PostgreSQL';
  }

  async counts(): Promise<{ waiting: number; active: number } | null> {
    if (!this.reachable) return null;
    const { waiting = 0, prioritized = 0, active = 0 } = await this.queue.getJobCounts(...WAITING, 'active');
    return { waiting: waiting + prioritized, active };
  }

  /** Throws the reason why the queue cannot work. A Redis that is full or a replica still answers reads. */
  async probe(): Promise<void> {
    if (!(await this.counts())) throw new Error('Redis cannot be reached.');
    await this.redis?.set(`${this.options.prefix}:probe`, '', 'EX', PROBE_SECONDS);
  }

  /** A job with a `priority` runs only while no job without one waits. */
  async add(data: Data, priority?: number): Promise<void> {
    if (this.reachable) await this.queue.add(this.name, data, { priority }).catch((error: Error) => this.warn(error));
  }

  /** How long the oldest job has waited for a worker. */
  async waitMs(): Promise<number> {
    const oldest = await this.queue.getJobs([...WAITING], 0, 0, true);
    return Math.max(0, ...oldest.map(({ timestamp }) => Date.now() - timestamp));
  }

  consume(concurrency: number, work: (data: Data) => Promise<void>): Consumer {
    const worker = new Worker<Data, void, string, IQueueBackend, number, object>(
      this.name,
      (job) => work(job.data),
      { ...this.options, concurrency, runRetryDelay: 1000, drainDelay: BLOCK_SECONDS },
      this.backend,
    );
    worker.on('error', (error) => this.warn(error));
    worker.on('failed', (_, error) => this.warn(error));
    return { stop: () => worker.close(!this.reachable) };
  }

  async onApplicationShutdown(): Promise<void> {
    await this.queue.close();
    await this.postgres?.close();
    this.redis?.disconnect();
  }

  private warn(error: Error): void {
    if (Date.now() < this.quietUntil) return;
    this.quietUntil = Date.now() + QUIET_MS;
    log.warn({ err: error, queue: this.name }, 'the queue failed');
  }
}
