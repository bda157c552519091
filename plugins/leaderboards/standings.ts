// Where a period's ranking comes from: its scores while it is open, and its results once it is final.
import {
  Prisma,
  type Ranking,
  type RankingKey,
  type RankingPosition,
  type RankingRows,
  type RankingSource,
  selectRankingRows,
} from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import { fillCohorts } from './cohorts.js';
import { inPeriod, type Server, type StoredPeriod } from './periods.js';

export interface Standing extends RankingPosition {
  readonly name: string;
  /** 0 on a board without cohorts. */
  readonly cohort: number;
}

/** A banned guild keeps its points, and is not shown. Those that it gave an alliance go on counting. */
export const totalsIn = (period: StoredPeriod) => Prisma.sql`(
  SELECT entrant_id, least(sum(points), ${Prisma.raw(`${Number.MAX_SAFE_INTEGER}`)}) AS score, max(last_at) AS reached_at,
    coalesce((SELECT cohort FROM leaderboard_cohorts c WHERE ${inPeriod(period)} AND c.entrant_id = s.entrant_id), 0) AS cohort
  FROM leaderboard_scores s WHERE ${inPeriod(period)} AND NOT EXISTS (SELECT FROM bans WHERE bans.guild_id = entrant_id)
  GROUP BY entrant_id)`;

const resultsIn = (period: StoredPeriod) => Prisma.sql`(SELECT * FROM leaderboard_results WHERE ${inPeriod(period)})`;

const readRows = ({ database }: Server, period: StoredPeriod, rows: RankingRows) => database.query<Standing[]>`
  SELECT entrant_id::text AS id, coalesce((SELECT name FROM guilds WHERE guilds.id = entrant_id), '') AS name,
    score::float8, reached_at::float8 AS "reachedAt", cohort
  FROM ${period.isFinal ? resultsIn(period) : totalsIn(period)} totals WHERE ${selectRankingRows('entrant_id', rows)}`;

export const alliancesOf = async (server: Server, entrants: readonly { id: string }[]) =>
  server.ask(alliancesContract.queries.names, { allianceIds: entrants.map(({ id }) => id) });

async function load(server: Server, period: StoredPeriod, rows: RankingRows): Promise<Standing[]> {
  let found = await readRows(server, period, rows);
  if (period.cohortSize !== null && found.some(({ cohort }) => cohort === 0)) {
    const ids = 'ids' in rows ? rows.ids : undefined;
    await server.database.$transaction((transaction) => fillCohorts(transaction, period, ids));
    // One that has first scored meanwhile is read again, as every change is.
    found = (await readRows(server, period, rows)).filter(({ cohort }) => cohort > 0);
  }
  if (period.of === 'guilds') return found;
  const alliances = await alliancesOf(server, found);
  return found.flatMap((row) => {
    const { name = '', hasEnded = false } = alliances?.get(row.id) ?? {};
    return hasEnded && !period.isFinal ? [] : { ...row, name };
  });
}

export const standings: RankingSource<Standing, RankingKey & { stored: StoredPeriod }> = {
  name: 'leaderboards',
  load: (server, { stored }, rows) => load(server as Server, stored, rows),
};

export const rankingOf = (server: Server, stored: StoredPeriod): Promise<Ranking<Standing>> =>
  server.ranking(standings, { board: stored.boardId, period: stored.start, isFinal: stored.isFinal, stored });
