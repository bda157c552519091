import { randomUUID } from 'node:crypto';
import { batched, type Goods, Prisma, type Team } from '#server';
import type { RatingSources } from './brakes.js';
import { type ArenaRecord, ownedDefence, type Reader } from './state.js';

const OPPONENTS = 5;
/** How many are read on each side of a rating. As a parameter, it would have PostgreSQL plan the query at each call. */
const CANDIDATES = Prisma.raw(`${OPPONENTS + 1}`);

export interface Opponent {
  readonly guildId: string;
  readonly name: string;
  readonly rating: number;
  readonly defence: Team;
  readonly foundedAt: number;
  readonly sources: RatingSources;
}

type Row = Omit<Opponent, 'defence' | 'sources'> & {
  season: number;
  team: string;
  holdings: Goods;
  record: ArenaRecord | null;
};

/** Each operator on the document would unpack it again. */
const OF_GUILD = Prisma.sql`
  LATERAL (SELECT name, holdings, "foundedAt", plugins #> '{arena,state,record}' AS record
    FROM guilds, jsonb_to_record(document) AS fields (holdings jsonb, "foundedAt" float8, plugins jsonb)
    WHERE id = guild_id LIMIT 1) guild`;

const ratingIn = (guild: Reader, season: number, row: Row) =>
  row.season === season ? row.rating : guild.content.settings.arena.startingRating;

/** Gives nothing for a defence that its guild no longer owns, or that the live release can no longer field. */
function toOpponent(guild: Reader, season: number, row: Row): Opponent | undefined {
  const { guildId, name, team, holdings, foundedAt, record } = row;
  const owned = ownedDefence(JSON.parse(team) as Team, holdings);
  const defence = owned && guild.underLiveRelease(owned);
  if (guildId === guild.id || !defence) return undefined;
  const sources = record?.season === season ? { byDefence: record.byDefence, byNewGuilds: record.byNewGuilds } : {};
  return { guildId, name, rating: ratingIn(guild, season, row), defence, foundedAt, sources };
}

/** The nearest in rating. Early in a season, the best of the last one fill the list. */
export async function nearestOpponents(guild: Reader, { season, rating }: ArenaRecord): Promise<Opponent[]> {
  // Among equal ratings, a random point keeps everyone from meeting the same few.
  const pivot = randomUUID();
  const rows = await batched(guild.database)<Row[]>`
    SELECT guild_id AS "guildId", guild.*, season, rating, team FROM (
      (SELECT * FROM defences WHERE (season, rating, guild_id) >= (${season}::int, ${rating}::int, ${pivot}::uuid)
       ORDER BY season, rating, guild_id LIMIT ${CANDIDATES})
      UNION ALL
      (SELECT * FROM defences WHERE (season, rating, guild_id) < (${season}::int, ${rating}::int, ${pivot}::uuid)
       ORDER BY season DESC, rating DESC, guild_id DESC LIMIT ${CANDIDATES})) near,
      ${OF_GUILD}`;
  const distance = (row: Row) => Math.abs(ratingIn(guild, season, row) - rating);
  const opponents: Opponent[] = [];
  for (const row of rows.sort((a, b) => distance(a) - distance(b))) {
    const opponent = toOpponent(guild, season, row);
    if (opponent && opponents.push(opponent) === OPPONENTS) break;
  }
  return opponents;
}

/** The named guild, if it is within the rating window, or no farther than the nearest ones are. */
export async function namedOpponent(guild: Reader, mine: ArenaRecord, id: string): Promise<Opponent | undefined> {
  const [row] = await batched(guild.database)<Row[]>`
    SELECT guild_id AS "guildId", guild.*, season, rating, team FROM defences, ${OF_GUILD} WHERE guild_id = ${id}::uuid`;
  const opponent = row && toOpponent(guild, mine.season, row);
  const distance = ({ rating }: Opponent) => Math.abs(rating - mine.rating);
  if (!opponent || distance(opponent) <= guild.content.settings.arena.ratingWindow) return opponent;
  return (await nearestOpponents(guild, mine)).some((near) => distance(near) >= distance(opponent))
    ? opponent
    : undefined;
}
