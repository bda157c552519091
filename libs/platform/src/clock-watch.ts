import type { Database } from '#store';
import { now } from './clock.js';
import { systemClock } from './clock-guard.js';
import { CLOCK_TOLERANCE_MS } from './clock-jumps.js';
import { gauge } from './gauge.js';
import { log } from './log.js';
import { repeat, type Repeating } from './repeat.js';

const CHECK_MS = 1000;
/** How often a wrong clock is logged again, and the database is checked for timestamps in the future. */
const REVIEW_MS = 60_000;

const FUTURE = `now() + interval '${CLOCK_TOLERANCE_MS} milliseconds'`;

/**
 * Repairs for rows whose future timestamps would block work until then. Actors and plugins repair their own state. A
 * lease gets a few seconds, since its owner may be alive and about to renew it.
 */
const REPAIRS = {
  leases: `UPDATE leases SET expires_at = now() + interval '5 seconds' WHERE expires_at > now() + interval '1 hour'`,
  battles: `
    UPDATE battles SET queued_at = least(queued_at, now()), created_at = least(created_at, now())
    WHERE settled_at IS NULL AND greatest(queued_at, created_at) > ${FUTURE}`,
  live_commands: `
    UPDATE live_commands SET at = now()
    WHERE battle_id = ANY (ARRAY(SELECT id FROM battles WHERE settled_at IS NULL AND live)) AND at > ${FUTURE}`,
  lab_parts: `UPDATE lab_parts SET queued_at = now() WHERE finished_at IS NULL AND queued_at > ${FUTURE}`,
  outbox: `UPDATE outbox SET retry_at = now() WHERE retry_at > now() + interval '1 hour'`,
  challenges: `DELETE FROM challenges WHERE expires_at > now() + interval '1 hour'`,
};

/** Logs a wrong clock, and repairs what one has stamped in the future once the clock is right again. */
export class ClockWatch {
  private watching: Repeating | undefined;
  private jumpMs = 0;
  private reviewedAt = -Infinity;

  constructor(private readonly database: Database) {
    gauge(
      'guildhall_clock_jump_seconds',
      "A jump of the system's clock that is being ignored",
      () => this.jumpMs / 1000,
    );
  }

  async onModuleInit(): Promise<void> {
    await this.check();
    this.watching = repeat('Checking the clock', CHECK_MS, () => this.check());
  }

  async onModuleDestroy(): Promise<void> {
    await this.watching?.stop();
  }

  private async check(): Promise<void> {
    systemClock.read();
    const { jumpMs } = systemClock;
    if (jumpMs === this.jumpMs && performance.now() - this.reviewedAt < REVIEW_MS) return;
    if (jumpMs !== 0) {
      log.error(
        { jumpSeconds: Math.round(jumpMs / 1000), gameTime: new Date(systemClock.read()) },
        "the system's clock has jumped, and the game ignores that: correct the clock or, if it is right, restart this process",
      );
    } else if (this.jumpMs !== 0) log.info("the system's clock is right again");
    [this.jumpMs, this.reviewedAt] = [jumpMs, performance.now()];
    if (jumpMs === 0 && (await this.agreesWithDatabase())) await this.repair();
  }

  private async agreesWithDatabase(): Promise<boolean> {
    const [{ time }] = await this.database.query<[{ time: number }]>`
      SELECT extract(epoch FROM now())::float8 * 1000 AS time`;
    const aheadMs = time - systemClock.read();
    if (Math.abs(aheadMs) > CLOCK_TOLERANCE_MS) {
      log.error({ aheadSeconds: Math.round(aheadMs / 1000) }, "PostgreSQL's clock differs from this process's");
    }
    // A test that has moved the game's time stamps the future on purpose.
    return Math.abs(time - now()) <= CLOCK_TOLERANCE_MS;
  }

  private async repair(): Promise<void> {
    for (const [table, sql] of Object.entries(REPAIRS)) {
      const rows = await this.database.$executeRawUnsafe(sql);
      if (rows > 0) log.warn({ table, rows }, 'repaired rows that were stamped by a clock that ran ahead');
    }
  }
}
