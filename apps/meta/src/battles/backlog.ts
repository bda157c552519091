import { Injectable } from '@nestjs/common';
import { BattleQueue, gauge, now, repeat, type Repeating } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { Database } from '#store';

const MEASURE_MS = 1000;

export interface Waiting {
  readonly battles: number;
  readonly oldest: Date | null;
}

export async function queuedBattles(database: Database) {
  const [row] = await database.query<[Waiting & { guilds: number }]>`
    SELECT count(*)::int AS battles, count(DISTINCT guild_id)::int AS guilds, min(created_at) AS oldest
    FROM battles WHERE settled_at IS NULL AND status = 'queued'`;
  return row;
}

/** The battles of the whole deployment that wait to be fought. */
@Injectable()
export class Backlog {
  private battles = 0;
  private guilds = 0;
  private seconds = 0;
  private readonly measuring: Repeating;

  constructor(
    database: Database,
    private readonly queue: BattleQueue,
  ) {
    gauge('guildhall_battles_waiting', 'Battles of the whole deployment that wait to be fought', () => this.battles);
    gauge('guildhall_battle_wait_seconds', 'How long the oldest of them has waited', () => this.seconds);
    this.measuring = repeat('Measuring the backlog', MEASURE_MS, async () => {
      const { battles, guilds, oldest } = await queuedBattles(database);
      [this.battles, this.guilds, this.seconds] = [battles, guilds, oldest ? (now() - +oldest) / 1000 : 0];
    });
  }

  /**
   * While the workers are falling behind, refuses a guild whose `queued` battles fill its equal share of the backlog.
   * With more guilds waiting than the backlog has places, that share is none. An absent Redis says nothing about the workers.
   */
  requireRoom(queued: number): void {
    const { battles, seconds } = LIMITS.backlog;
    if (this.battles < battles || this.seconds < seconds || !this.queue.reachable) return;
    if (queued < Math.floor(battles / this.guilds)) return;
    const detail = `${this.battles} battles are already waiting for a worker, ${queued} of them this guild's.`;
    throw new Problem('unavailable', detail, seconds);
  }

  onModuleDestroy(): Promise<void> {
    return this.measuring.stop();
  }
}
