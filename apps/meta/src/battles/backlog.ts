import { Injectable } from '@nestjs/common';
import { BattleQueue, gauge, now, OverloadDetector, repeat, type RepeatingChore } from '#platform';
import { LIMITS, Problem } from '#protocol';
import { Database } from '#store';

const MEASURE_MS = 1000;
/** A flood would fill the queue for many seconds between two measurements, so this many starts bring one forward. */
const MEASURE_STARTS = 500;

const { battles: PLACES, seconds: LATE_SECONDS, forFlooding } = LIMITS.backlog;
/** Made once, so that a refusal costs no stack trace. */
const FULL = new Problem('unavailable', 'Too many battles are waiting for a worker, and this guild has its share.');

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
  private measured = { battles: 0, guilds: 0, seconds: 0 };
  /** Since the last measurement: the starts that were requested here, and the battles and guilds that they added. */
  private since = { starts: 0, battles: 0, guilds: 0 };
  private readonly detector = new OverloadDetector(PLACES, LATE_SECONDS);
  private readonly measuring: RepeatingChore;

  constructor(
    database: Database,
    private readonly queue: BattleQueue,
  ) {
    gauge(
      'guildhall_battles_waiting',
      'Battles of the whole deployment that wait to be fought',
      () => this.measured.battles,
    );
    gauge('guildhall_battle_wait_seconds', 'How long the oldest of them has waited', () => this.measured.seconds);
    this.measuring = repeat('Measuring the backlog', MEASURE_MS, async () => {
      const { battles, guilds, oldest } = await queuedBattles(database);
      this.measured = { battles, guilds, seconds: oldest ? (now() - +oldest) / 1000 : 0 };
      this.since = { starts: 0, battles: 0, guilds: 0 };
    });
  }

  /**
   * Refuses a new battle of a guild that has `queued` already, if the workers are falling behind and those fill its
   * equal share of the backlog. A guild that floods has no share, and gets in only while the queue is short.
   */
  requireRoom(queued: number, isFlooding = false): void {
    const { measured, since, queue, detector } = this;
    if (++since.starts === MEASURE_STARTS) void this.measuring.runNow();
    // An absent Redis says nothing about the workers.
    if (!queue.reachable) return;
    const battles = measured.battles + since.battles;
    const isCrowded = isFlooding && battles >= forFlooding;
    if (!detector.isOverloaded(battles, measured.seconds * 1000, performance.now(), isCrowded)) return;
    // Rounded, so that a guild's first battle has room until twice as many guilds wait as there are places.
    if (isFlooding || queued >= Math.round(PLACES / (measured.guilds + since.guilds))) throw FULL;
  }

  /** Counts a new battle of a guild that had `queued` already. */
  add(queued: number): void {
    this.since.battles++;
    if (queued === 0) this.since.guilds++;
  }

  /** Counts a battle that has been settled here. */
  remove(): void {
    this.since.battles--;
  }

  onModuleDestroy(): Promise<void> {
    return this.measuring.stop();
  }
}
