// A board is ordered by rating and then by guild id, both falling, which is its index read backward.
import type { InputOf, OutputOf } from '#contract';
import { type Database, paged, Prisma } from '#server';
import { alliancesContract } from '../alliances/contract/index.js';
import type { arenaContract } from './contract.js';
import { ranksOf } from './ranks.js';
import type { Reader } from './state.js';

type Board = OutputOf<typeof arenaContract.operations.getLeaderboard>;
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

async function allianceEntries(guild: Reader, season: number, after: Place): Promise<Board['entries']> {
  const memberIds = (await guild.ask(alliancesContract.queries.allies, { guildId: guild.id })) ?? [];
  const rows = await guild.database.$queryRaw<Row[]>`
    SELECT ${COLUMNS} FROM standings WHERE season = ${season} AND guild_id = ANY (${memberIds}::uuid[])
    ORDER BY rating + 0 DESC, guild_id DESC`;
  return rows
    .map((row) => ({ rank: 1 + rows.findIndex(({ rating }) => rating === row.rating), ...row }))
    .filter((row) => row.rating < after.rating || (row.rating === after.rating && row.guildId < after.guildId));
}

export async function leaderboard(
  guild: Reader,
  season: number,
  { view, after, limit }: InputOf<typeof arenaContract.operations.getLeaderboard>,
): Promise<Board> {
  const { database, id: guildId } = guild;
  const place = placeOf(after);
  const rows = () =>
    view === 'around-me' && !after
      ? around(database, season, guildId, limit)
      : below(database, season, place, limit + 1);
  const all = await (view === 'alliance'
    ? allianceEntries(guild, season, place)
    : rankedInSeason(database, season, await rows()));
  const [entries, next] = paged(all, limit, cursorOf);
  return { season, entries, next };
}
