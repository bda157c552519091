import { randomUUID } from 'node:crypto';
import type { TeamSpec } from '#content';
import type { Database } from '#store';
import type { Seen } from '../guild/handlers.js';
import type { ArenaRecord } from '../guild/state.js';
import { underRelease } from '../roster/lineup.js';

const OPPONENTS = 5;

export interface Opponent {
  readonly guildId: string;
  readonly name: string;
  readonly rating: number;
  readonly defence: TeamSpec;
}

type Row = Omit<Opponent, 'defence'> & { season: number; team: string };

/** Leaves out a defence that the live release can no longer field. */
function toOpponents({ id, release }: Seen, season: number, rows: Row[]): Opponent[] {
  return rows.flatMap(({ guildId, name, team, ...row }) => {
    const stored = JSON.parse(team) as TeamSpec;
    const isLive = stored.units.every(
      ({ relicId, vesselId = '' }) => release.find('relics', relicId) && release.find('vessels', vesselId),
    );
    if (guildId === id || !isLive) return [];
    const rating = row.season === season ? row.rating : release.pack.settings.arena.startingRating;
    return { guildId, name, rating, defence: underRelease(release, stored) };
  });
}

/** The nearest in rating. Early in a season, the best of the last one fill the list. */
export async function nearestOpponents(
  database: Database,
  seen: Seen,
  { season, rating }: ArenaRecord,
): Promise<Opponent[]> {
  // Among equal ratings, a random point keeps everyone from meeting the same few.
  const pivot = randomUUID();
  const rows = await database.$queryRaw<Row[]>`
    SELECT guild_id AS "guildId", (SELECT name FROM guilds WHERE id = guild_id), season, rating, team FROM (
      (SELECT * FROM defences WHERE (season, rating, guild_id) >= (${season}, ${rating}, ${pivot}::uuid)
       ORDER BY season, rating, guild_id LIMIT ${OPPONENTS + 1})
      UNION ALL
      (SELECT * FROM defences WHERE (season, rating, guild_id) < (${season}, ${rating}, ${pivot}::uuid)
       ORDER BY season DESC, rating DESC, guild_id DESC LIMIT ${OPPONENTS + 1})) near`;
  const distance = (opponent: Opponent) => Math.abs(opponent.rating - rating);
  return toOpponents(seen, season, rows)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, OPPONENTS);
}

/** The named guild, if it is within the rating window, or no farther than the nearest ones are. */
export async function namedOpponent(
  database: Database,
  seen: Seen,
  mine: ArenaRecord,
  id: string,
): Promise<Opponent | undefined> {
  const rows = await database.$queryRaw<Row[]>`
    SELECT guild_id AS "guildId", name, season, rating, team FROM defences JOIN guilds ON id = guild_id WHERE guild_id = ${id}::uuid`;
  const [opponent] = toOpponents(seen, mine.season, rows);
  const distance = ({ rating }: Opponent) => Math.abs(rating - mine.rating);
  if (!opponent || distance(opponent) <= seen.release.pack.settings.arena.ratingWindow) return opponent;
  return (await nearestOpponents(database, seen, mine)).some((near) => distance(near) >= distance(opponent))
    ? opponent
    : undefined;
}
