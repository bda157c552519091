// A board is ordered by rating and then by guild id, both falling, which is its index read backward.
import type { api, InputOf, OutputOf } from '#protocol';
import { type Database, Prisma } from '#store';
import { paged } from '../rules/collections.js';
import { ranksOf } from './ranks.js';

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

async function rankedInSeason(database: Database, season: number, rows: Row[]): Promise<Board['entries']> {
  const ranks = await ranksOf(
    database,
    season,
    rows.map(({ rating }) => rating),
  );
  return rows.map((row, index) => ({ rank: ranks[index] ?? 0, ...row }));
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
  return rows
    .map((row) => ({ rank: 1 + rows.findIndex(({ rating }) => rating === row.rating), ...row }))
    .filter((row) => row.rating < after.rating || (row.rating === after.rating && row.guildId < after.guildId));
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
