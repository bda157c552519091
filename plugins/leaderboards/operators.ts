import { type Operations, paged, Prisma, Problem, withLookup, writer } from '#server';
import { type LeaderboardsContract, leaderboardsContract } from './contract/index.js';
import { PERIOD_COLUMNS, type Server, type StoredPeriod, termsOf, viewOfPeriod } from './periods.js';
import { findPeriod, viewOfEntry } from './reading.js';
import type { Guild } from './scoring.js';
import { rankingOf, standings } from './standings.js';

interface ScoreKey {
  readonly boardId: string;
  readonly start: number;
  readonly entrantId: string;
}

type Score = ScoreKey & { readonly guildId: string; readonly points: number };

const deleteScore = writer<ScoreKey>({
  columns: { boardId: 'text', start: 'bigint', entrantId: 'uuid' },
  sql: (source) => `
    DELETE FROM leaderboard_scores s USING ${source} r
    WHERE (s.board_id, s.starts_at, s.entrant_id, s.guild_id) = (r."boardId", r.start, r."entrantId", r.actor)`,
});

/** Its command must have a lookup, so that it shares no commit with the guild's others: one statement cannot both add to a row and delete it. */
export function withdraw(guild: Guild, { boardId, start, entrantId }: ScoreKey): void {
  guild.write(deleteScore({ boardId, start, entrantId }));
  guild.rerank(standings, boardId, entrantId);
}

/** Refuses if there are none. */
async function openScores({ database, now }: Server, boardId: string, whose: Prisma.Sql, who: string) {
  const scores = await database.query<Score[]>`
    SELECT board_id AS "boardId", starts_at::float8 AS start, entrant_id AS "entrantId", guild_id AS "guildId", points::float8
    FROM leaderboard_periods JOIN leaderboard_scores USING (board_id, starts_at)
    WHERE board_id = ${boardId} AND ends_at > ${now}::bigint AND NOT is_final AND ${whose}`;
  if (scores.length > 0) return scores;
  throw new Problem('not_found', `${who} has no points in an open period of the leaderboard "${boardId}".`);
}

const totalOf = (scores: readonly Score[]) => ({
  points: Math.min(
    scores.reduce((sum, { points }) => sum + points, 0),
    Number.MAX_SAFE_INTEGER,
  ),
});

export const forOperators: Operations<LeaderboardsContract, object> = {
  async inspectPeriods({ database }, { boardId = null, cursor = '0', limit }) {
    const rows = await database.query<(StoredPeriod & { cohorts: number | null; unpaid: number })[]>`
      SELECT ${PERIOD_COLUMNS}, ceil(in_cohorts::float8 / cohort_size) AS cohorts,
        (SELECT count(*)::int FROM leaderboard_prizes z WHERE (z.board_id, z.starts_at) = (p.board_id, p.starts_at)) AS unpaid
      FROM leaderboard_periods p WHERE board_id = coalesce(${boardId}, board_id)
      ORDER BY starts_at DESC, board_id OFFSET ${Number(cursor)} LIMIT ${limit + 1}`;
    const [page, next] = paged(rows, limit, () => `${Number(cursor) + limit}`);
    return { items: page.map((row) => ({ ...row, ...viewOfPeriod(row), name: termsOf(row).name })), next };
  },

  async inspectBoard(server, { boardId, period, cohort: wanted, around, cursor: after, limit }) {
    const { stored } = await findPeriod(server, boardId, period);
    if (!stored) return { items: [], next: null };
    if (wanted !== undefined && stored.cohortSize === null)
      throw new Problem('invalid_input', `cohort: this period of "${boardId}" has no cohorts`);
    const ranking = await rankingOf(server, stored);
    const cohort = stored.cohortSize === null ? 0 : (wanted ?? ranking.get(around ?? '')?.cohort ?? 1);
    const { entries, next } = ranking.page({ cohort, around, after, limit }, viewOfEntry);
    return { items: entries, next };
  },

  removeGuildScore: withLookup(
    (guild, { boardId }) => openScores(guild, boardId, Prisma.sql`guild_id = ${guild.id}::uuid`, `Guild ${guild.id}`),
    (guild, { boardId }, scores) => {
      for (const score of scores) withdraw(guild, score);
      guild.audit({ target: guild.id, details: { boardId, ...totalOf(scores) } });
      return totalOf(scores);
    },
  ),

  removeAllianceScore: withLookup(
    (server, { boardId, allianceId }) => {
      const whose = Prisma.sql`entrants = 'alliances' AND entrant_id = ${allianceId}::uuid`;
      return openScores(server, boardId, whose, `Alliance ${allianceId}`);
    },
    (server, { boardId, allianceId }, scores) => {
      for (const score of scores) server.send(leaderboardsContract.messages.withdraw, score.guildId, score);
      server.audit({ target: allianceId, details: { boardId, ...totalOf(scores) } });
      return totalOf(scores);
    },
  ),
};
