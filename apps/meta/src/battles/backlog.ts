import { Injectable } from '@nestjs/common';
import { BattleQueue, gauge, repeat, type Repeating } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { Database } from '#store';

const MEASURE_MS = 1000;

export interface Waiting {
  readonly battles: number;
  readonly oldest: Date | null;
}

export async function queuedBattles(database: Database): Promise<Waiting> {
  const [row] = await database.$queryRaw<[Waiting]>`
    SELECT count(*)::int AS battles, min(created_at) AS oldest FROM battles WHERE settled_at IS NULL AND status = 'queued'`;
  return row;
}

/** The battles of the whole deployment that wait to be fought. */
@Injectable()
export class Backlog {
  private battles = 0;
  private seconds = 0;
  private readonly measuring: Repeating;

  constructor(
    database: Database,
    private readonly queue: BattleQueue,
  ) {
    gauge('guildhall_battles_waiting', 'Battles of the whole deployment that wait to be fought', () => this.battles);
    gauge('guildhall_battle_wait_seconds', 'How long the oldest of them has waited', () => this.seconds);
    this.measuring = repeat('Measuring the backlog', MEASURE_MS, async () => {
      const { battles, oldest } = await queuedBattles(database);
      [this.battles, this.seconds] = [battles, oldest ? (Date.now() - +oldest) / 1000 : 0];
    });
  }

  /** Throws while the workers are falling behind. That Redis is away says nothing about them. */
  requireRoom(): void {
    const { battles, seconds } = LIMITS.backlog;
    if (this.battles < battles || this.seconds < seconds || !this.queue.reachable) return;
    throw new Problem('unavailable', `${this.battles} battles are already waiting for a worker.`, seconds);
  }

  onModuleDestroy(): Promise<void> {
    return this.measuring.stop();
  }
}
