import { isInFuture, type Prisma, type ReadContext } from '#server';
import { mailContract } from '../mail/contract/index.js';
import type { arenaContract } from './contract.js';

type Server = ReadContext<typeof arenaContract>;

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

const isRunning = ({ openedAt, endsAt, closed }: Row, now: number) =>
  !closed && now < +endsAt && !isInFuture(+openedAt, now);

/** Each gets the best tier that its rank reaches, by mail or, in a game without mail, at once. */
async function sendRewards(server: Server, transaction: Prisma.TransactionClient, season: number): Promise<void> {
  const tiers = server.content.settings.arena.seasonRewards.toSorted((a, b) => a.upToRank - b.upToRank);
  const ranked = await transaction.$queryRaw<{ id: string; rank: number }[]>`
    SELECT guild_id AS id, rank::int FROM (
      SELECT guild_id, rank() OVER (ORDER BY rating DESC) FROM standings WHERE season = ${season}) ranked
    WHERE rank <= ${tiers.at(-1)?.upToRank ?? 0}`;
  const winners = ranked.map((row) => ({ ...row, tier: tiers.find(({ upToRank }) => row.rank <= upToRank)! }));
  if (!server.hasPlugin(mailContract.name)) {
    return server.postRewards(
      'arena.season',
      winners.map(({ id, tier }) => ({ id, input: tier })),
      transaction,
    );
  }
  const letters = winners.map(({ id, rank, tier: { rewards: attachments, lootTableId, choiceTableId } }) => ({
    id,
    input: {
      subject: `Season ${season} has ended`,
      body: `Your guild finished at rank ${rank}.`,
      details: { season, rank },
      attachments,
      lootTableId,
      choiceTableId,
    },
  }));
  await server.post(mailContract.messages.send, letters, transaction);
}

async function openNext(
  server: Server,
  transaction: Prisma.TransactionClient,
): Promise<{ season: Row; paid?: number | undefined }> {
  await transaction.$executeRaw`SET LOCAL statement_timeout = 0`;
  // This mode admits one process at a time, and holds up no commit.
  await transaction.$executeRaw`LOCK seasons IN SHARE ROW EXCLUSIVE MODE`;
  const last = await transaction.season.findFirst(LATEST);
  const openedAt = new Date(server.now);
  // After a long stop, the seasons that nobody could play are skipped, and the rhythm is kept.
  const lengthMs = server.content.settings.arena.seasonSeconds * 1000;
  const beat = +(last?.endsAt ?? openedAt);
  const endsAt = new Date(beat + (Math.floor((+openedAt - beat) / lengthMs) + 1) * lengthMs);
  if (last && !last.closed) {
    if (!isInFuture(+last.openedAt, +openedAt)) return { season: last };
    server.log.warn(
      { season: last.number, endsAt },
      'a season was opened by a clock that ran ahead, so it ends sooner',
    );
    return {
      season: await transaction.season.update({ where: { number: last.number }, data: { openedAt, endsAt } }),
    };
  }
  if (last) await sendRewards(server, transaction, last.number);
  const season = await transaction.season.create({ data: { number: (last?.number ?? 0) + 1, openedAt, endsAt } });
  return { season, paid: last?.number };
}

/**
 * A season ends in two steps, which any process may run late: its board is closed, and then one transaction sends its
 * rewards and opens the next.
 */
async function advance(server: Server): Promise<Row> {
  const { database, now } = server;
  const last = await database.season.findFirst(LATEST);
  if (last && isRunning(last, now)) return last;
  // This waits for every commit that is writing the season's standings. Those that come later leave them alone.
  if (last && (last.closed || +last.endsAt <= now)) {
    await database.season.updateMany({ where: { number: last.number, endsAt: last.endsAt }, data: { closed: true } });
  }
  const { season, paid } = await database.$transaction((transaction) => openNext(server, transaction));
  if (paid) {
    server.log.info({ season: paid }, 'closed a season');
    server.notify('everyone', 'season.closed', { season: paid });
  }
  return season;
}

/** What this process knows of the current season. */
export class Seasons {
  private known: Row | undefined;
  private readAt = 0;
  private advancing: Promise<Row> | undefined;

  async current(server: Server): Promise<Season> {
    if (!this.known || !isRunning(this.known, server.now) || performance.now() - this.readAt > KNOWN_MS) {
      this.known = await (this.advancing ??= advance(server).finally(() => (this.advancing = undefined)));
      this.readAt = performance.now();
    }
    return { number: this.known.number, endsAt: +this.known.endsAt };
  }
}

export const currentSeason = (server: Server): Promise<Season> => server.inject(Seasons).current(server);
