import { setTimeout as sleep } from 'node:timers/promises';
import { EVERYONE, log, type PushBus } from '#platform';
import type { Database, Prisma } from '#store';
import type { Releases } from '../releases/releases.js';

/** Lets results that were decided just before the deadline reach the database. */
const GRACE_MS = 500;
const CLOSING_MS = 600_000;

export interface Season {
  readonly number: number;
  readonly endsAt: number;
}

/** Closing a season, mailing its rewards and opening the next are one transaction, which any process may run late. */
export class Seasons {
  private known: Season | undefined;
  private advancing: Promise<Season> | undefined;

  constructor(
    private readonly database: Database,
    private readonly releases: Releases,
    private readonly bus: PushBus,
  ) {}

  async current(): Promise<Season> {
    if (this.known && Date.now() < this.known.endsAt) return this.known;
    this.advancing ??= this.advance().finally(() => (this.advancing = undefined));
    return (this.known = await this.advancing);
  }

  private async advance(): Promise<Season> {
    const { season, closed } = await this.database.$transaction(
      async (transaction) => {
        await transaction.$executeRaw`SET LOCAL statement_timeout = 0`;
        await transaction.$executeRaw`LOCK seasons IN EXCLUSIVE MODE`;
        const row = await transaction.season.findFirst({ orderBy: { number: 'desc' } });
        const last = { number: row?.number ?? 0, endsAt: +(row?.endsAt ?? new Date()) };
        if (row && Date.now() < last.endsAt) return { season: last };
        if (row) await this.close(transaction, last);
        // After a long stop, the seasons that nobody could play are skipped, and the rhythm is kept.
        const lengthMs = this.releases.live.pack.settings.arena.seasonSeconds * 1000;
        const endsAt = last.endsAt + (Math.floor((Date.now() - last.endsAt) / lengthMs) + 1) * lengthMs;
        await transaction.season.create({ data: { number: last.number + 1, endsAt: new Date(endsAt) } });
        return { season: { number: last.number + 1, endsAt }, closed: row?.number };
      },
      { timeout: CLOSING_MS, maxWait: 5000 },
    );
    if (closed) {
      log.info({ season: closed }, 'closed a season');
      this.bus.notify([EVERYONE], { event: 'season.closed', data: { season: closed } });
    }
    return season;
  }

  private async close(transaction: Prisma.TransactionClient, { number, endsAt }: Season): Promise<void> {
    await sleep(Math.max(0, endsAt + GRACE_MS - Date.now()));
    const tiers = JSON.stringify(this.releases.live.pack.settings.arena.seasonRewards);
    await transaction.$executeRaw`
      WITH tiers AS MATERIALIZED (SELECT * FROM jsonb_to_recordset(${tiers}::jsonb) AS t("upToRank" int, rewards jsonb))
      INSERT INTO mail (guild_id, subject, body, details, attachments)
      SELECT guild_id, format('Season %s has ended', season), format('Your guild finished at rank %s.', rank),
        jsonb_build_object('season', season, 'rank', rank), rewards
      FROM (SELECT guild_id, season, rank() OVER (ORDER BY rating DESC) FROM standings WHERE season = ${number}) ranked,
        LATERAL (SELECT rewards FROM tiers WHERE rank <= "upToRank" ORDER BY "upToRank" LIMIT 1) tier`;
  }
}
