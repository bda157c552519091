// Points are added in the commit of the event that earns them. Each guild writes only its own rows, so no commit waits.
import { type Content, groupBy, type Guild as AnyGuild, periodAt, writer } from '#server';
import type { Board } from './contract/content.js';
import type { LeaderboardsContract } from './contract/index.js';
import { termsText } from './periods.js';
import { standings } from './standings.js';

export type Guild = AnyGuild<LeaderboardsContract, object>;

interface Points {
  readonly boardId: string;
  readonly entrantId: string;
  readonly points: number;
  readonly at: number;
  /** The rest is for the period's row, if these are its first points. */
  readonly start: number;
  readonly end: number;
  readonly of: string;
  readonly cohortSize: number | undefined;
  readonly terms: string;
}

const addPoints = writer<Points>({
  columns: {
    boardId: 'text',
    entrantId: 'uuid',
    points: 'bigint',
    at: 'bigint',
    start: 'bigint',
    end: 'bigint',
    of: 'text',
    cohortSize: 'int',
    terms: 'text',
  },
  sql(source) {
    const withLatest = `${source} r LEFT JOIN LATERAL (
      SELECT starts_at, ends_at, entrants, is_final FROM leaderboard_periods
      WHERE board_id = r."boardId" AND starts_at <= r.at ORDER BY starts_at DESC LIMIT 1) p ON true`;
    const isNew = '(p.ends_at > r.at) IS NOT TRUE';
    // Periods never overlap, even if a new calendar's began before the last stored one ended.
    const newStart = 'greatest(r.start, p.ends_at)';
    const capped = (sum: string) => `least(${sum}, ${Number.MAX_SAFE_INTEGER})`;
    return [
      `INSERT INTO leaderboard_periods (board_id, starts_at, ends_at, entrants, cohort_size, terms)
       SELECT "boardId", ${newStart}, "end", of, "cohortSize", terms FROM ${withLatest} WHERE ${isNew}
       ON CONFLICT DO NOTHING`,
      `INSERT INTO leaderboard_scores AS s (board_id, starts_at, entrant_id, guild_id, points, first_at, last_at)
       SELECT "boardId", CASE WHEN ${isNew} THEN ${newStart} ELSE p.starts_at END, "entrantId", actor,
         ${capped('sum(points)')}, min(at), max(at)
       FROM ${withLatest} WHERE ${isNew} OR (NOT p.is_final AND p.entrants = r.of) GROUP BY 1, 2, 3, 4
       ON CONFLICT (board_id, starts_at, entrant_id, guild_id)
       DO UPDATE SET points = ${capped('s.points + excluded.points')}, last_at = excluded.last_at`,
    ];
  },
});

function byCounter(content: Content<LeaderboardsContract>) {
  const boards = content.list('leaderboards').map((board) => ({ board, terms: termsText(board) }));
  return groupBy(boards, ({ board }) => board.counterId);
}

/** Whom a guild scores for. Undefined on a board of alliances, if it is in none. */
export const entrantOf = (guild: Pick<Guild, 'id' | 'fact'>, of: Board['of']): string | undefined =>
  of === 'guilds' ? guild.id : guild.fact<string>('alliance_id') || undefined;

export function score(guild: Guild, { counterId, amount: points }: { counterId: string; amount: number }): void {
  const boards = guild.content.derived(byCounter).get(counterId);
  if (!boards || points <= 0 || guild.isBanned) return;
  for (const { board, terms } of boards) {
    const { id: boardId, of, cohortSize } = board;
    const period = periodAt(board.calendar, guild.now);
    const entrantId = period && entrantOf(guild, of);
    if (!period || !entrantId || !guild.meets(board.requires)) continue;
    guild.write(addPoints({ boardId, entrantId, points, at: guild.now, ...period, of, cohortSize, terms }));
    guild.rerank(standings, boardId, entrantId);
  }
}
