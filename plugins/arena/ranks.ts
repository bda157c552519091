// A rank is a sum over the few hundred ratings above it, however many guilds hold them.
import type { Database } from '#server';

export async function ranksOf(database: Database, season: number, ratings: number[]): Promise<number[]> {
  const rows = await database.$queryRaw<{ rank: number }[]>`
    WITH counts AS (
      SELECT rating, guilds, NULL::bigint AS place FROM rating_counts
      WHERE season = ${season} AND rating > ${Math.min(2 ** 31 - 1, ...ratings)}
      UNION ALL SELECT rating, 0, place FROM unnest(${ratings}::int[]) WITH ORDINALITY AS wanted (rating, place)
    ), ranks AS (SELECT place, 1 + sum(guilds) OVER (ORDER BY rating DESC, place ROWS UNBOUNDED PRECEDING) AS rank FROM counts)
    SELECT rank::int FROM ranks WHERE place IS NOT NULL ORDER BY place`;
  return rows.map(({ rank }) => rank);
}

/** The triggers only append, so that no two commits wait for each other. This merges what they have left. */
export async function mergeRatingCounts(database: Database, season: number): Promise<void> {
  await database.$executeRaw`
    WITH gone AS (
      DELETE FROM rating_counts WHERE id = ANY (ARRAY(
        SELECT id FROM rating_counts WHERE season = ${season} AND rating IN (
          SELECT rating FROM rating_counts WHERE season = ${season} GROUP BY rating HAVING count(*) > 1)
        FOR UPDATE SKIP LOCKED))
      RETURNING rating, guilds)
    INSERT INTO rating_counts (season, rating, guilds)
    SELECT ${season}, rating, sum(guilds) FROM gone GROUP BY rating HAVING sum(guilds) <> 0`;
}
