// A period is stored with its first points. From then on its row, and not the release, says when it ends and what it pays.
import { type Period, periodAt, Prisma, type ReadContext, timeOrNull } from '#server';
import type { Board } from './contract/content.js';
import type { LeaderboardsContract } from './contract/index.js';

export type Server = ReadContext<LeaderboardsContract>;

/** Another process may have changed a period, so what is known of it is read again after this long. */
const KNOWN_MS = 1000;
/** Processes take up a release a moment apart. One that is behind must neither end a period nor begin another. */
const NOTICE_MS = 10_000;

/** What a release may still change while a period is open. */
export type Terms = Pick<Board, 'name' | 'tiers'>;

export interface StoredPeriod extends Period {
  readonly boardId: string;
  readonly of: Board['of'];
  readonly cohortSize: number | null;
  /** `Terms`, as JSON. */
  readonly terms: string;
  readonly isFinal: boolean;
}

export const PERIOD_COLUMNS = Prisma.sql`
  board_id AS "boardId", starts_at::float8 AS start, ends_at::float8 AS end, entrants AS of,
  cohort_size AS "cohortSize", terms, is_final AS "isFinal"`;

/** The rows of one period, in any of the plugin's tables. */
export const inPeriod = ({ boardId, start }: Pick<StoredPeriod, 'boardId' | 'start'>) =>
  Prisma.sql`(board_id, starts_at) = (${boardId}, ${start}::bigint)`;

export const termsText = ({ name, tiers }: Board): string => JSON.stringify({ name, tiers });

export const termsOf = ({ terms }: Pick<StoredPeriod, 'terms'>) => JSON.parse(terms) as Terms;

export const viewOfPeriod = ({ start, end, isFinal }: Pick<StoredPeriod, 'start' | 'end' | 'isFinal'>) => ({
  startsAt: timeOrNull(start),
  endsAt: timeOrNull(end),
  isFinal,
});

/** The last period of a board that had begun by this time. */
export async function periodBegunBy({ database }: Server, boardId: string, time: number) {
  const [period] = await database.query<StoredPeriod[]>`
    SELECT ${PERIOD_COLUMNS} FROM leaderboard_periods WHERE board_id = ${boardId} AND starts_at <= ${time}::bigint
    ORDER BY starts_at DESC LIMIT 1`;
  return period;
}

/** Once a period has ended, its closing or the first points of the next may come at any moment. */
function isStillLatest({ content, now }: Server, { boardId, start, end, isFinal }: StoredPeriod): boolean {
  if (now < end) return start <= now;
  const board = content.find('leaderboards', boardId);
  return isFinal && !(board && periodAt(board.calendar, now));
}

/** What this process knows of the open periods. */
export class OpenPeriods {
  private readonly known = new Map<string, { period: StoredPeriod; readAt: number }>();

  /** The open period of a board or, if nobody has scored in one, the last. */
  async latest(server: Server, boardId: string): Promise<StoredPeriod | undefined> {
    const { now } = server;
    const known = this.known.get(boardId);
    if (known && performance.now() - known.readAt < KNOWN_MS && isStillLatest(server, known.period))
      return known.period;
    const period = await periodBegunBy(server, boardId, now);
    if (period) this.known.set(boardId, { period, readAt: performance.now() });
    return period;
  }

  /**
   * Gives an open period the end and the rewards of the live release. So a new calendar moves its end, and begins no
   * second period beside it. A board that has left the release keeps what it had.
   */
  async followRelease(
    { content, now, database }: Pick<Server, 'content' | 'now' | 'database'>,
    period: StoredPeriod,
  ): Promise<void> {
    const board = content.find('leaderboards', period.boardId);
    if (!board || now < period.start || now >= period.end) return;
    const end = periodAt(board.calendar, now)?.end ?? Math.min(period.end, now + NOTICE_MS);
    const terms = termsText(board);
    if (end === period.end && terms === period.terms) return;
    await database.$executeRaw`
      UPDATE leaderboard_periods SET ends_at = ${end}::bigint, terms = ${terms} WHERE ${inPeriod(period)} AND NOT is_final`;
    this.known.delete(period.boardId);
  }
}
