// A period closes in two steps, which any process may run, however late. One transaction fixes its ranks and notes who
// is owed what. Others then turn those notes into messages, a few at a time.
import { type ChoreContext, Prisma } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { fillCohorts } from './cohorts.js';
import { type LeaderboardsContract, leaderboardsContract } from './contract/index.js';
import { inPeriod, OpenPeriods, PERIOD_COLUMNS, type Server, type StoredPeriod, termsOf } from './periods.js';
import { alliancesOf, totalsIn } from './standings.js';

type Transaction = Prisma.TransactionClient;

/** Points that were earned just before the end have this long to be committed. */
const GRACE_MS = 10_000;
/** In each process and second, so that players' own commands hardly notice. */
const PRIZES_PER_RUN = 250;

async function endedAlliances(server: Server, transaction: Transaction, period: StoredPeriod): Promise<string[]> {
  if (period.of === 'guilds') return [];
  const entrants = await transaction.$queryRaw<{ id: string }[]>`
    SELECT DISTINCT entrant_id AS id FROM leaderboard_scores WHERE ${inPeriod(period)}`;
  return [...((await alliancesOf(server, entrants)) ?? [])].flatMap(([id, { hasEnded }]) => (hasEnded ? id : []));
}

/** An alliance's reward goes to each member that has scored for it. A guild is in one alliance, so it is paid once. */
async function membersOnly(server: Server, transaction: Transaction, period: StoredPeriod, lastRank: number) {
  if (period.of === 'guilds') return Prisma.sql`true`;
  const winners = await transaction.$queryRaw<{ id: string }[]>`
    SELECT entrant_id AS id FROM leaderboard_results WHERE ${inPeriod(period)} AND rank <= ${lastRank}`;
  const allianceIds = winners.map(({ id }) => id);
  const members = (await server.ask(alliancesContract.queries.members, { allianceIds })) ?? [];
  return Prisma.sql`(entrant_id, guild_id) IN (SELECT * FROM unnest(
    ${members.map(({ allianceId }) => allianceId)}::uuid[], ${members.map(({ guildId }) => guildId)}::uuid[]))`;
}

/** Gives false if another process has closed it or is closing it, or a release has moved its end. */
async function fixRanks(server: Server, transaction: Transaction, due: StoredPeriod): Promise<boolean> {
  const [period] = await transaction.$queryRaw<StoredPeriod[]>`
    SELECT ${PERIOD_COLUMNS} FROM leaderboard_periods
    WHERE ${inPeriod(due)} AND ends_at = ${due.end}::bigint AND NOT is_final FOR UPDATE SKIP LOCKED`;
  if (!period) return false;
  // The planner takes a new period for a few rows, and would then join in quadratic time.
  await transaction.$executeRaw`SET LOCAL enable_nestloop = off`;
  await transaction.$executeRaw`SET LOCAL statement_timeout = 0`;
  if (period.cohortSize !== null) await fillCohorts(transaction, period);
  const endedIds = await endedAlliances(server, transaction, period);
  await transaction.$executeRaw`
    INSERT INTO leaderboard_results (board_id, starts_at, entrant_id, cohort, score, reached_at, rank)
    SELECT ${period.boardId}, ${period.start}::bigint, entrant_id, cohort, score, reached_at,
      rank() OVER (PARTITION BY cohort ORDER BY score DESC)
    FROM ${totalsIn(period)} totals
    WHERE entrant_id NOT IN (SELECT unnest(${endedIds}::uuid[])) AND (cohort > 0 OR ${period.cohortSize === null})`;
  const lastRank = termsOf(period).tiers.at(-1)?.upToRank ?? 0;
  await transaction.$executeRaw`
    INSERT INTO leaderboard_prizes (board_id, starts_at, guild_id, entrant_id, score, rank)
    SELECT board_id, starts_at, guild_id, entrant_id, score, rank
    FROM leaderboard_results JOIN leaderboard_scores s USING (board_id, starts_at, entrant_id)
    WHERE ${inPeriod(period)} AND rank <= ${lastRank} AND NOT EXISTS (SELECT FROM bans WHERE bans.guild_id = s.guild_id)
      AND ${await membersOnly(server, transaction, period, lastRank)}`;
  await transaction.$executeRaw`
    WITH scores AS (DELETE FROM leaderboard_scores WHERE ${inPeriod(period)}),
      cohorts AS (DELETE FROM leaderboard_cohorts WHERE ${inPeriod(period)})
    UPDATE leaderboard_periods SET is_final = true WHERE ${inPeriod(period)}`;
  return true;
}

async function sendPrizes(server: Server, transaction: Transaction, period: StoredPeriod): Promise<void> {
  const prizes = await transaction.$queryRaw<{ id: string; entrantId: string; score: number; rank: number }[]>`
    DELETE FROM leaderboard_prizes WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM leaderboard_prizes WHERE ${inPeriod(period)} LIMIT ${PRIZES_PER_RUN} FOR UPDATE SKIP LOCKED))
    RETURNING guild_id AS id, entrant_id AS "entrantId", score::float8, rank`;
  const { name: boardName, tiers } = termsOf(period);
  const [boardId, startsAt] = [period.boardId, new Date(period.start).toISOString()];
  const deliveries = prizes.map(({ id, entrantId, score, rank }) => {
    const result = { boardId, startsAt, rank, score, allianceId: period.of === 'alliances' ? entrantId : null };
    return { id, input: { result, boardName, reward: tiers.find(({ upToRank }) => rank <= upToRank)! } };
  });
  await server.post(leaderboardsContract.messages.prize, deliveries, transaction);
}

export async function closePeriods(server: ChoreContext<LeaderboardsContract>): Promise<void> {
  // In this order, so that no period takes terms from after its end.
  const { content, now, database } = server;
  const periods = await database.query<StoredPeriod[]>`
    SELECT ${PERIOD_COLUMNS} FROM leaderboard_periods WHERE NOT is_final
    UNION ALL SELECT ${PERIOD_COLUMNS} FROM leaderboard_periods p JOIN (
      SELECT board_id, starts_at FROM leaderboard_prizes ORDER BY board_id, starts_at LIMIT 1) owed USING (board_id, starts_at)`;
  for (const period of periods) await server.inject(OpenPeriods).followRelease({ content, now, database }, period);
  for (const period of periods) {
    if (server.signal.aborted) return;
    if (!period.isFinal) {
      if (now < period.end + GRACE_MS) continue;
      if (!(await database.$transaction((transaction) => fixRanks(server, transaction, period)))) continue;
      const closed = { boardId: period.boardId, startsAt: new Date(period.start).toISOString() };
      server.log.info(closed, "closed a leaderboard's period");
      server.notify('everyone', 'leaderboards.closed', closed);
    }
    await database.$transaction((transaction) => sendPrizes(server, transaction, period));
  }
}
