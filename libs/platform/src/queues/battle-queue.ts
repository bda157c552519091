import { LIMITS } from '#protocol';
import { Batcher, type BatchLimit } from '../batcher.js';
import type { Consumer } from './job-store.js';
import { JobQueue } from './job-queue.js';
import type { Settings } from '../settings.js';

const BATTLES_PER_JOB = 64;
/** Under load, fuller jobs save an eighth of what a battle costs. */
const GATHER_MS = 20;
/** Few, so that all workers share the fights for which a world's clock waits. */
const FIGHTS_PER_JOB = 8;
const DEFERRED_SHARE = 2 / 3;

interface Job {
  readonly ids: string[];
}

const batcher = (queue: JobQueue<Job>, limit: BatchLimit<string> = { most: BATTLES_PER_JOB, gatherMs: GATHER_MS }) =>
  new Batcher<string>((ids) => queue.add({ ids }).then(() => []), limit);

/** A job names battles. Their rows hold all the rest, so the queue can be rebuilt from them. */
export class BattleQueue extends JobQueue<Job> {
  /** For the further battles of guilds that have many waiting. With a low priority instead, a flood would starve them. */
  private readonly deferredJobs: JobQueue<Job>;
  private readonly prompt = batcher(this);
  private readonly fights = batcher(this, { most: FIGHTS_PER_JOB });
  private readonly deferred: Batcher<string>;

  constructor(settings: Settings, prefix: string) {
    super('battles', settings, prefix);
    this.deferredJobs = new JobQueue('deferred-battles', settings, prefix);
    this.deferred = batcher(this.deferredJobs);
  }

  override async open(): Promise<this> {
    await this.deferredJobs.open();
    return super.open();
  }

  override get reachable(): boolean {
    return super.reachable && this.deferredJobs.reachable;
  }

  /**
   * Sends the battle at once when idle, and in a batch under load. If the job is lost, the workers' sweep queues it
   * again. `ahead` counts the guild's other waiting battles.
   */
  enqueue(id: string, ahead = 0): Promise<void> {
    return (ahead < LIMITS.promptBattles ? this.prompt : this.deferred).add(id);
  }

  /** For a fight on the map. Those of one tick come together anyway, and waiting for more would slow a world that catches up. */
  enqueueFight(id: string): Promise<void> {
    return this.fights.add(id);
  }

  /** Deferred jobs have a few places of their own, so neither queue waits for the other to empty. */
  override consume(concurrency: number, work: (job: Job) => Promise<void>): Consumer {
    const consumers = [
      super.consume(concurrency, work),
      this.deferredJobs.consume(Math.ceil(concurrency * DEFERRED_SHARE), work),
    ];
    return {
      async stop() {
        await Promise.all(consumers.map((consumer) => consumer.stop()));
      },
    };
  }

  override async counts() {
    const [first, further] = await Promise.all([super.counts(), this.deferredJobs.counts()]);
    return first && further && { waiting: first.waiting + further.waiting, active: first.active + further.active };
  }

  override async lostAfterSeconds(graceSeconds: number): Promise<number> {
    return Math.max(await super.lostAfterSeconds(graceSeconds), await this.deferredJobs.lostAfterSeconds(graceSeconds));
  }

  override async onApplicationShutdown(): Promise<void> {
    await Promise.all([super.onApplicationShutdown(), this.deferredJobs.onApplicationShutdown()]);
  }
}
