// A board is ordered by rating and then by guild id, both falling, which is its index read backward.
import type { api, InputOf, OutputOf } from '#protocol';
import { type Database, Prisma } from '#store';
import { paged } from '../rules/collections.js';

type Board = OutputOf<typeof api.getLeaderboard>;
type Row = Omit<Board['entries'][number], 'rank'>;
type Place = Pick<Row, 'rating' | 'guildId'>;

const TOP: Place = { rating: 2 ** 31 - 1, guildId: 'ffffffff-ffff-ffff-ffff-ffffffffffff' };
const COLUMNS = Prisma.sql`guild_id AS "guildId", (SELECT name FROM guilds WHERE id = guild_id), rating, wins, losses`;

const cursorOf = ({ rating, guildId }: Place) => `${rating}_${guildId}`;

function placeOf(cursor: string | undefined): Place {
  const [rating, guildId] = cursor?.split('_') ?? [];
  return guildId ? { rating: Number(rating), guildId } : TOP;
}

/** Counts index entries, so its cost grows with the rank. */
export async function rankOf(database: Database, season: number, rating: number): Promise<number> {
  const [{ better }] = await database.$queryRaw<[{ better: number }]>`
    SELECT count(*)::int AS better FROM standings WHERE season = ${season} AND rating > ${rating}`;
  return better + 1;
}

const below = (database: Database, season: number, { rating, guildId }: Place, count: number) => database.$queryRaw<
  Row[]
>`
  SELECT ${COLUMNS} FROM standings WHERE season = ${season} AND (rating, guild_id) < (${rating}, ${guildId}::uuid)
  ORDER BY rating DESC, guild_id DESC LIMIT ${count}`;

async function around(database: Database, season: number, guildId: string, limit: number): Promise<Row[]> {
  const mine = await database.standing.findUnique({ where: { guildId_season: { guildId, season } } });
  if (!mine) return [];
  const upward = await database.$queryRaw<Row[]>`
    SELECT ${COLUMNS} FROM standings WHERE season = ${season} AND (rating, guild_id) >= (${mine.rating}, ${guildId}::uuid)
    ORDER BY rating, guild_id LIMIT ${Math.ceil(limit / 2)}`;
  return [...upward.reverse(), ...(await below(database, season, mine, limit + 1 - upward.length))];
}

/** `first` is the rank of the first row, and `tied` the number of its equals that come before the page. */
function ranked(rows: Row[], first: number, tied: number): Board['entries'] {
  let rank = first;
  return rows.map((row, index) => {
    if (index > 0 && row.rating !== rows[index - 1]?.rating) rank = first + tied + index;
    return { rank, ...row };
  });
}

async function rankedInSeason(database: Database, season: number, rows: Row[]): Promise<Board['entries']> {
  if (!rows[0]) return [];
  const { rating, guildId } = rows[0];
  const [{ better, tied }] = await database.$queryRaw<[{ better: number; tied: number }]>`
    SELECT (count(*) FILTER (WHERE rating > ${rating}))::int AS better, (count(*) FILTER (WHERE rating = ${rating}))::int AS tied
    FROM standings WHERE season = ${season} AND (rating, guild_id) > (${rating}, ${guildId}::uuid)`;
  return ranked(rows, better + 1, tied);
}

async function allianceEntries(
  database: Database,
  season: number,
  guildId: string,
  after: Place,
): Promise<Board['entries']> {
  const rows = await database.$queryRaw<Row[]>`
    SELECT ${COLUMNS} FROM standings WHERE season = ${season} AND guild_id = ANY (ARRAY(
      SELECT guild_id FROM memberships WHERE alliance_id = (SELECT alliance_id FROM memberships WHERE guild_id = ${guildId}::uuid)))
    ORDER BY rating + 0 DESC, guild_id DESC`;
  return ranked(rows, 1, 0).filter(
    (row) => row.rating < after.rating || (row.rating === after.rating && row.guildId < after.guildId),
  );
}

export async function leaderboard(
  database: Database,
  guildId: string,
  season: number,
  { view, after, limit }: InputOf<typeof api.getLeaderboard>,
): Promise<Board> {
  const place = placeOf(after);
  const rows = () =>
    view === 'around-me' && !after
      ? around(database, season, guildId, limit)
      : below(database, season, place, limit + 1);
  const all = await (view === 'alliance'
    ? allianceEntries(database, season, guildId, place)
    : rankedInSeason(database, season, await rows()));
  const [entries, next] = paged(all, limit, cursorOf);
  return { season, entries, next };
}
