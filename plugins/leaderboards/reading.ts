import type { InputOf } from '#contract';
import { type GuildReader, nextPeriod, paged, periodAt, Problem, timeOrNull, viewOfReward } from '#server';
import type { Board } from './contract/content.js';
import type { LeaderboardsContract } from './contract/index.js';
import type { EntryView } from './contract/views.js';
import { OpenPeriods, PERIOD_COLUMNS, periodBegunBy, type Server, type StoredPeriod, viewOfPeriod } from './periods.js';
import { entrantOf } from './scoring.js';
import { rankingOf, type Standing } from './standings.js';

type Reader = GuildReader<LeaderboardsContract, object>;
type Input<Key extends keyof LeaderboardsContract['operations']> = InputOf<LeaderboardsContract['operations'][Key]>;

const EMPTY = { cohort: null, count: 0, mine: null, entries: [], next: null };

export const viewOfEntry = ({ id, name, score }: Standing, rank: number): EntryView => ({ rank, id, name, score });

function viewOfBoard(board: Board, now: number) {
  const period = periodAt(board.calendar, now);
  return {
    ...board,
    cohortSize: board.cohortSize ?? null,
    tiers: board.tiers.map((tier) => ({ upToRank: tier.upToRank, ...viewOfReward(tier) })),
    isOpen: period !== undefined,
    endsAt: timeOrNull(period?.end),
    nextStartsAt: timeOrNull(nextPeriod(board.calendar, now)?.start),
  };
}

/** The period that a request means. Only its times are known if nobody has scored in it yet. */
export async function findPeriod(
  server: Server,
  boardId: string,
  startsAt: string | undefined,
): Promise<{ stored?: StoredPeriod | undefined; unscored?: Pick<StoredPeriod, 'start' | 'end' | 'isFinal'> }> {
  const { now } = server;
  const wanted = startsAt === undefined ? undefined : Date.parse(startsAt);
  const stored = await (wanted === undefined
    ? server.inject(OpenPeriods).latest(server, boardId)
    : periodBegunBy(server, boardId, wanted));
  if (stored && (wanted === undefined ? now < stored.end : wanted === stored.start)) return { stored };
  const board = stored ? server.content.find('leaderboards', boardId) : server.content.get('leaderboards', boardId);
  const open = board && periodAt(board.calendar, now);
  const unscored = open && { start: Math.max(open.start, stored?.end ?? 0), end: open.end, isFinal: false };
  if (wanted === undefined) return unscored ? { unscored } : { stored };
  if (wanted === unscored?.start) return { unscored };
  throw new Problem('not_found', `The leaderboard "${boardId}" has no period with scores that began at ${startsAt}.`);
}

export const list = (guild: Reader) => ({
  leaderboards: guild.content
    .list('leaderboards')
    .map((board) => ({ ...viewOfBoard(board, guild.now), isLocked: !guild.meets(board.requires) })),
});

export async function get(guild: Reader, { boardId, period, view, after, limit }: Input<'get'>) {
  const { stored, unscored } = await findPeriod(guild, boardId, period);
  if (!stored)
    return { ...(unscored ? viewOfPeriod(unscored) : { startsAt: null, endsAt: null, isFinal: false }), ...EMPTY };
  const ranking = await rankingOf(guild, stored);
  const id = entrantOf(guild, stored.of) ?? guild.id;
  const mine = ranking.get(id);
  // Nobody is in cohort 0 of a board with cohorts.
  const cohort = mine?.cohort ?? 0;
  const { entries, next } = ranking.page(
    { cohort, after, limit, around: view === 'top' ? undefined : id },
    viewOfEntry,
  );
  return {
    ...viewOfPeriod(stored),
    cohort: cohort || null,
    count: ranking.count(cohort),
    mine: mine ? viewOfEntry(mine, ranking.rankOf(mine)) : null,
    entries,
    next,
  };
}

export async function periods(guild: Reader, { boardId, before, limit }: Input<'periods'>) {
  const latestStart = Math.min(guild.now, before === undefined ? Infinity : Date.parse(before) - 1);
  const ids = [guild.id, entrantOf(guild, 'alliances') ?? guild.id];
  const rows = await guild.database.query<(StoredPeriod & { rank: number | null; score: number | null })[]>`
    SELECT ${PERIOD_COLUMNS}, rank, score::float8 FROM leaderboard_periods p LEFT JOIN LATERAL (
      SELECT rank, score FROM leaderboard_results r
      WHERE (r.board_id, r.starts_at) = (p.board_id, p.starts_at) AND entrant_id = ANY (${ids}::uuid[]) LIMIT 1) mine ON true
    WHERE board_id = ${boardId} AND starts_at <= ${latestStart}::bigint ORDER BY starts_at DESC LIMIT ${limit + 1}`;
  if (rows.length === 0 && before === undefined) guild.content.get('leaderboards', boardId);
  const [page, next] = paged(rows, limit, ({ start }) => new Date(start).toISOString());
  return { periods: page.map((row) => ({ ...viewOfPeriod(row), rank: row.rank, score: row.score })), next };
}
