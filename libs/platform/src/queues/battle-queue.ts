import { LIMITS } from '#protocol';
import { Batcher, type BatchLimit } from '../batcher.js';
import { JobQueue } from './job-queue.js';
import type { Settings } from '../settings.js';

const BATTLES_PER_JOB = 64;
/** Under load, fuller jobs save an eighth of what a battle costs. */
const GATHER_MS = 20;
/** Few, so that all workers share the fights for which a world's clock waits. */
const FIGHTS_PER_JOB = 8;

/** A job names battles. Their rows hold all the rest, so the queue can be rebuilt from them. */
export class BattleQueue extends JobQueue<{ ids: string[] }> {
  private readonly prompt = this.batcher(false);
  private readonly deferred = this.batcher(true);
  private readonly fights = this.batcher(false, { most: FIGHTS_PER_JOB });

  constructor(settings: Settings, prefix: string) {
    super('battles', settings, prefix);
  }

  /**
   * Sends the battle at once when idle, and in a batch under load. If the job is lost, the workers' sweep queues it
   * again. `ahead` counts the guild's other waiting battles: a guild with many gets a low priority.
   */
  enqueue(id: string, ahead = 0): Promise<void> {
    return (ahead < LIMITS.promptBattles ? this.prompt : this.deferred).add(id);
  }

  /** For a fight on the map. Those of one tick come together anyway, and waiting for more would slow a world that catches up. */
  enqueueFight(id: string): Promise<void> {
    return this.fights.add(id);
  }

  private batcher(
    isLowPriority: boolean,
    limit: BatchLimit<string> = { most: BATTLES_PER_JOB, gatherMs: GATHER_MS },
  ): Batcher<string> {
    const send = (ids: string[]) => this.add({ ids }, isLowPriority).then(() => []);
    return new Batcher<string>(send, limit);
  }
}
