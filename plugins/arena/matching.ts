import { randomUUID } from 'node:crypto';
import { type Goods, Prisma, type Team } from '#server';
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

const OF_GUILD = Prisma.sql`name, document -> 'holdings' AS holdings, document -> 'foundedAt' AS "foundedAt",
  document #> '{plugins,arena,state,record}' AS record`;

/** Leaves out a defence that its guild no longer owns, or that the live release can no longer field. */
function toOpponents(guild: Reader, season: number, rows: Row[]): Opponent[] {
  return rows.flatMap(({ guildId, name, team, holdings, foundedAt, record, ...row }) => {
    const owned = ownedDefence(JSON.parse(team) as Team, holdings);
    const defence = owned && guild.underLiveRelease(owned);
    if (guildId === guild.id || !defence) return [];
    const rating = row.season === season ? row.rating : guild.content.settings.arena.startingRating;
    const sources = record?.season === season ? { byDefence: record.byDefence, byNewGuilds: record.byNewGuilds } : {};
    return { guildId, name, rating, defence, foundedAt, sources };
  });
}

/** The nearest in rating. Early in a season, the best of the last one fill the list. */
export async function nearestOpponents(guild: Reader, { season, rating }: ArenaRecord): Promise<Opponent[]> {
  // Among equal ratings, a random point keeps everyone from meeting the same few.
  const pivot = randomUUID();
  const rows = await guild.database.query<Row[]>`
    SELECT guild_id AS "guildId", guild.*, season, rating, team FROM (
      (SELECT * FROM defences WHERE (season, rating, guild_id) >= (${season}, ${rating}, ${pivot}::uuid)
       ORDER BY season, rating, guild_id LIMIT ${CANDIDATES})
      UNION ALL
      (SELECT * FROM defences WHERE (season, rating, guild_id) < (${season}, ${rating}, ${pivot}::uuid)
       ORDER BY season DESC, rating DESC, guild_id DESC LIMIT ${CANDIDATES})) near,
      LATERAL (SELECT ${OF_GUILD} FROM guilds WHERE id = guild_id LIMIT 1) guild`;
  const distance = (opponent: Opponent) => Math.abs(opponent.rating - rating);
  return toOpponents(guild, season, rows)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, OPPONENTS);
}

/** The named guild, if it is within the rating window, or no farther than the nearest ones are. */
export async function namedOpponent(guild: Reader, mine: ArenaRecord, id: string): Promise<Opponent | undefined> {
  const rows = await guild.database.query<Row[]>`
    SELECT guild_id AS "guildId", ${OF_GUILD}, season, rating, team
    FROM defences JOIN guilds ON id = guild_id WHERE guild_id = ${id}::uuid`;
  const [opponent] = toOpponents(guild, mine.season, rows);
  const distance = ({ rating }: Opponent) => Math.abs(rating - mine.rating);
  if (!opponent || distance(opponent) <= guild.content.settings.arena.ratingWindow) return opponent;
  return (await nearestOpponents(guild, mine)).some((near) => distance(near) >= distance(opponent))
    ? opponent
    : undefined;
}
