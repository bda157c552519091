// Cohorts are filled when a board is next read or closed. In the scoring commit, every guild would wait for one counter.
import { Prisma } from '#server';
import { inPeriod, type StoredPeriod } from './periods.js';

/** Gives a cohort to each entrant that lacks one, or to those of these ids, in the order of their first points. */
export async function fillCohorts(
  transaction: Prisma.TransactionClient,
  period: StoredPeriod,
  ids?: readonly string[],
): Promise<void> {
  const [open] = await transaction.$queryRaw<{ filled: number }[]>`
    SELECT in_cohorts AS filled FROM leaderboard_periods WHERE ${inPeriod(period)} AND NOT is_final FOR UPDATE`;
  if (!open) return;
  const added = await transaction.$executeRaw`
    INSERT INTO leaderboard_cohorts (board_id, starts_at, entrant_id, cohort)
    SELECT board_id, starts_at, entrant_id,
      1 + (${open.filled}::int + row_number() OVER (ORDER BY min(first_at), entrant_id) - 1) / ${period.cohortSize}::int
    FROM leaderboard_scores LEFT JOIN leaderboard_cohorts USING (board_id, starts_at, entrant_id)
    WHERE ${inPeriod(period)} AND cohort IS NULL ${ids ? Prisma.sql`AND entrant_id = ANY (${ids}::uuid[])` : Prisma.empty}
    GROUP BY board_id, starts_at, entrant_id`;
  await transaction.$executeRaw`
    UPDATE leaderboard_periods SET in_cohorts = in_cohorts + ${added}::int WHERE ${inPeriod(period)}`;
}
