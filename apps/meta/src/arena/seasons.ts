import { EVERYONE, isInFuture, log, now, type PushBus } from '#platform';
import type { Database, Prisma } from '#store';
import type { Releases } from '../releases/releases.js';

const CLOSING_MS = 600_000;
/** Another process may have closed the season, so what is known of it is read again after this long. */
const KNOWN_MS = 1000;

export interface Season {
  readonly number: number;
  readonly endsAt: number;
}

interface Row {
  readonly number: number;
  readonly openedAt: Date;
  readonly endsAt: Date;
  readonly closed: boolean;
}

const LATEST = { orderBy: { number: 'desc' } } as const;

const isRunning = ({ openedAt, endsAt, closed }: Row) => !closed && now() < +endsAt && !isInFuture(+openedAt, now());

/**
 * A season ends in two steps, which any process may run late: its board is closed, and then one transaction mails its
 * rewards and opens the next.
 */
export class Seasons {
  private known: Row | undefined;
  private readAt = 0;
  private advancing: Promise<Row> | undefined;

  constructor(
    private readonly database: Database,
    private readonly releases: Releases,
    private readonly bus: PushBus,
  ) {}

  async current(): Promise<Season> {
    if (!this.known || !isRunning(this.known) || performance.now() - this.readAt > KNOWN_MS) {
      this.known = await (this.advancing ??= this.advance().finally(() => (this.advancing = undefined)));
      this.readAt = performance.now();
    }
    return { number: this.known.number, endsAt: +this.known.endsAt };
  }

  private async advance(): Promise<Row> {
    const last = await this.database.season.findFirst(LATEST);
    if (last && isRunning(last)) return last;
    const ended = last && (last.closed || +last.endsAt <= now());
    // This waits for every commit that is writing the season's standings. Those that come later leave them alone.
    if (ended)
      await this.database.season.updateMany({
        where: { number: last.number, endsAt: last.endsAt },
        data: { closed: true },
      });
    const { season, paid } = await this.database.$transaction((transaction) => this.openNext(transaction), {
      timeout: CLOSING_MS,
      maxWait: 5000,
    });
    if (paid) {
      log.info({ season: paid }, 'closed a season');
      this.bus.notify([EVERYONE], { event: 'season.closed', data: { season: paid } });
    }
    return season;
  }

  private async openNext(transaction: Prisma.TransactionClient): Promise<{ season: Row; paid?: number | undefined }> {
    await transaction.$executeRaw`SET LOCAL statement_timeout = 0`;
    // This mode admits one process at a time, and holds up no commit.
    await transaction.$executeRaw`LOCK seasons IN SHARE ROW EXCLUSIVE MODE`;
    const last = await transaction.season.findFirst(LATEST);
    const openedAt = new Date(now());
    // After a long stop, the seasons that nobody could play are skipped, and the rhythm is kept.
    const lengthMs = this.releases.live.pack.settings.arena.seasonSeconds * 1000;
    const beat = +(last?.endsAt ?? openedAt);
    const endsAt = new Date(beat + (Math.floor((+openedAt - beat) / lengthMs) + 1) * lengthMs);
    if (last && !last.closed) {
      if (!isInFuture(+last.openedAt, +openedAt)) return { season: last };
      log.warn({ season: last.number, endsAt }, 'a season was opened by a clock that ran ahead, so it ends sooner');
      return {
        season: await transaction.season.update({ where: { number: last.number }, data: { openedAt, endsAt } }),
      };
    }
    if (last) await this.mailRewards(transaction, last.number);
    const season = await transaction.season.create({ data: { number: (last?.number ?? 0) + 1, openedAt, endsAt } });
    return { season, paid: last?.number };
  }

  private async mailRewards(transaction: Prisma.TransactionClient, number: number): Promise<void> {
    const tiers = JSON.stringify(this.releases.live.pack.settings.arena.seasonRewards);
    await transaction.$executeRaw`
      WITH tiers AS MATERIALIZED (SELECT * FROM jsonb_to_recordset(${tiers}::jsonb) AS t("upToRank" int, rewards jsonb))
      INSERT INTO mail (guild_id, subject, body, details, attachments)
      SELECT guild_id, format('Season %s has ended', season), format('Your guild finished at rank %s.', rank),
        jsonb_build_object('season', season, 'rank', rank), rewards
      FROM (SELECT guild_id, season, rank() OVER (ORDER BY rating DESC) FROM standings WHERE season = ${number}) ranked,
        LATERAL (SELECT rewards FROM tiers WHERE rank <= "upToRank" ORDER BY "upToRank" LIMIT 1) tier
      WHERE (SELECT name FROM guilds WHERE id = guild_id) IS DISTINCT FROM ''`;
  }
}
