// What the kernel must know of the leaderboards' tables.
import { contentId, z } from '#contract';
import { amountsAt, inBatches, pagedSection, Prisma, type StoredData, wholeSection, withLookup, writer } from '#server';
import type { LeaderboardsContract } from './contract/index.js';
import { migrations } from './migrations.js';
import { inPeriod } from './periods.js';

/** The points that it gave an alliance stay, and so do its final ranks, so that nobody else's rank moves. */
const eraseScores = writer<Record<never, never>>({
  columns: {},
  sql: (source) =>
    `DELETE FROM leaderboard_scores WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source})) AND entrant_id = guild_id`,
});

export const stored: StoredData<LeaderboardsContract, object> = {
  migrations,

  exports: {
    leaderboardScores: wholeSection(
      ({ database, id }) => database.query<object[]>`
        SELECT board_id AS "boardId", to_timestamp(starts_at / 1000.0) AS "startsAt", nullif(entrant_id, guild_id) AS "allianceId",
          points::float8, to_timestamp(first_at / 1000.0) AS "firstAt", to_timestamp(last_at / 1000.0) AS "lastAt"
        FROM leaderboard_scores WHERE guild_id = ${id}::uuid ORDER BY 1, 2, 3`,
    ),
    leaderboardResults: pagedSection(
      z.tuple([contentId, z.int()]),
      ({ database, id }, [boardId, start]: [string, number] = ['', 0], take) => database.query<
        { boardId: string; startsAt: Date }[]
      >`
        SELECT board_id AS "boardId", to_timestamp(starts_at / 1000.0) AS "startsAt", nullif(cohort, 0) AS cohort, score::float8, rank
        FROM leaderboard_results WHERE entrant_id = ${id}::uuid AND (board_id, starts_at) > (${boardId}, ${start}::bigint)
        ORDER BY board_id, starts_at LIMIT ${take}`,
      ({ boardId, startsAt }): [string, number] => [boardId, +startsAt],
    ),
  },

  // With a lookup, a late erasure shares no commit with the guild's other commands, which may add to the same rows.
  erase: withLookup(
    () => undefined,
    (guild) => {
      guild.write(eraseScores({}));
      guild.rerankEverywhere(guild.id);
    },
  ),

  // An open period whose board is in the next release takes that release's rewards.
  holders: [
    {
      place: 'rewards of leaderboards',
      query(_, next, now) {
        const { leaderboards = [] } = next as { leaderboards?: { id: string }[] };
        return Prisma.sql`
          SELECT asset, board_id AS holder FROM leaderboard_periods p, ${amountsAt('terms::jsonb', '$.tiers[*].rewards')}
          WHERE (NOT is_final AND (ends_at <= ${+now}::bigint OR board_id <> ALL (${leaderboards.map(({ id }) => id)}::text[])))
            OR EXISTS (SELECT FROM leaderboard_prizes WHERE (board_id, starts_at) = (p.board_id, p.starts_at))`;
      },
    },
  ],

  /** A board's last period stays, since the next one must not begin before its end. */
  async clearOld({ database }, before) {
    const old = await database.query<{ boardId: string; start: number }[]>`
      SELECT board_id AS "boardId", starts_at::float8 AS start FROM leaderboard_periods p
      WHERE is_final AND ends_at < ${+before}::bigint
        AND EXISTS (SELECT FROM leaderboard_periods WHERE board_id = p.board_id AND starts_at > p.starts_at)
        AND NOT EXISTS (SELECT FROM leaderboard_prizes WHERE (board_id, starts_at) = (p.board_id, p.starts_at))`;
    for (const period of old) {
      await inBatches(
        (limit) => database.$executeRaw`
        DELETE FROM leaderboard_results WHERE ctid = ANY (ARRAY(
          SELECT ctid FROM leaderboard_results WHERE ${inPeriod(period)} LIMIT ${limit}))`,
      );

      await database.$executeRaw`DELETE FROM leaderboard_periods WHERE ${inPeriod(period)}`;
    }
  },
};
