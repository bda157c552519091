// What passes between a guild's actor and the battle workers.
import { Batcher } from './batcher.js';
import { JobQueue } from './job-queue.js';
import type { Settings } from './settings.js';

export const BATTLES_PER_JOB = 64;
/** Under load, fuller jobs save an eighth of what a battle costs. */
const GATHER_MS = 20;

/** A job names battles. Their rows hold all the rest, so the queue can be rebuilt from them. */
export class BattleQueue extends JobQueue<{ ids: string[] }> {
  private readonly jobs = new Batcher<string>((ids) => this.add({ ids }).then(() => []), {
    most: BATTLES_PER_JOB,
    gatherMs: GATHER_MS,
  });

  constructor(settings: Settings, prefix: string) {
    super('battles', settings, prefix);
  }

  /** Alone when idle, and with others under load. The workers' sweep makes up for one that is lost. */
  enqueue(id: string): void {
    void this.jobs.add(id);
  }
}

export const SETTLE_BATTLE = 'battles.settle';

/** The kind of actor that runs a live battle, and the call that makes it look at the time. */
export const LIVE_BATTLE = 'battle';
export const WAKE_BATTLE = 'live.wake';
/** From its guild, which has already settled it as failed. */
export const VOID_BATTLE = 'live.void';

export type Settlement = { readonly id: string } & (
  | {
      readonly status: 'done';
      readonly winner: 'a' | 'b' | 'draw';
      readonly ticks: number;
      readonly hash: string;
      /** Side a's spells that must now recharge. */
      readonly spentSpellIds: readonly string[];
      /** The share of health left to each unit, side a's first. */
      readonly health: readonly number[];
      /** The event log, deflated, in base64. */
      readonly log: string;
    }
  | { readonly status: 'failed'; readonly failure: string }
);
