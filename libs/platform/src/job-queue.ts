import {
  type BackendFactory,
  createPostgresBackend,
  createRedisBackend,
  type IQueueBackend,
  Queue,
  Worker,
} from 'bullmq';
import type { Redis } from 'ioredis';
import { log } from './log.js';
import { BLOCK_SECONDS, connectRedis } from './redis.js';
import type { Settings } from './settings.js';

const QUIET_MS = 10_000;
const WAITING = ['waiting', 'prioritized'] as const;

export interface Consumer {
  /** Resolves when the jobs under way have ended. */
  stop(): Promise<void>;
}

/** A BullMQ queue, on Redis in a cluster and on PostgreSQL otherwise. A job may be lost or run twice. */
export class JobQueue<Data> {
  private readonly redis: Redis | undefined;
  private readonly backend: BackendFactory<IQueueBackend, object>;
  private readonly options: { connection: object; prefix: string };
  private readonly queue;
  private quietUntil = 0;

  constructor(
    readonly name: string,
    { databaseUrl, redisUrl }: Settings,
    prefix: string,
  ) {
    this.redis = redisUrl ? connectRedis(redisUrl, { maxRetriesPerRequest: null }) : undefined;
    this.backend = (this.redis ? createRedisBackend : createPostgresBackend) as BackendFactory<IQueueBackend, object>;
    this.options = { prefix, connection: this.redis ?? { connectionString: databaseUrl, migrate: true, max: 3 } };
    this.queue = new Queue<Data, void, string, Data, void, string, IQueueBackend, object>(
      name,
      { ...this.options, defaultJobOptions: { removeOnComplete: true, removeOnFail: true } },
      this.backend,
    );
    this.queue.on('error', (error) => this.warn(error));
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

  async onModuleInit(): Promise<void> {
    if (!this.redis) await this.queue.waitUntilReady();
  }

  async onApplicationShutdown(): Promise<void> {
    await this.queue.close();
    this.redis?.disconnect();
  }

  private warn(error: Error): void {
    if (Date.now() < this.quietUntil) return;
    this.quietUntil = Date.now() + QUIET_MS;
    log.warn({ err: error, queue: this.name }, 'the queue failed');
  }
}
