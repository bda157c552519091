import { randomUUID } from 'node:crypto';
import type { TeamSpec } from '#content';
import type { Database } from '#store';
import type { Seen } from '../guild/handlers.js';
import type { ArenaRecord } from '../guild/state.js';
import type { Holdings } from '../ledger/book.js';
import { underRelease } from '../roster/lineup.js';
import { defenceOf } from './defence.js';

const OPPONENTS = 5;

export interface Opponent {
  readonly guildId: string;
  readonly name: string;
  readonly rating: number;
  readonly defence: TeamSpec;
}

type Row = Omit<Opponent, 'defence'> & { season: number; team: string; holdings: Holdings };

/** Leaves out a defence that its guild no longer owns, or that the live release can no longer field. */
function toOpponents({ id, release }: Seen, season: number, rows: Row[]): Opponent[] {
  return rows.flatMap(({ guildId, name, team, holdings, ...row }) => {
    const stored = defenceOf({ defence: JSON.parse(team) as TeamSpec, holdings });
    const isLive = stored?.units.every(
      ({ relicId, vesselId = '' }) => release.find('relics', relicId) && release.find('vessels', vesselId),
    );
    if (guildId === id || !stored || !isLive) return [];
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
    SELECT guild_id AS "guildId", name, holdings, season, rating, team FROM (
      (SELECT * FROM defences WHERE (season, rating, guild_id) >= (${season}, ${rating}, ${pivot}::uuid)
       ORDER BY season, rating, guild_id LIMIT ${OPPONENTS + 1})
      UNION ALL
      (SELECT * FROM defences WHERE (season, rating, guild_id) < (${season}, ${rating}, ${pivot}::uuid)
       ORDER BY season DESC, rating DESC, guild_id DESC LIMIT ${OPPONENTS + 1})) near,
      LATERAL (SELECT name, document -> 'holdings' AS holdings FROM guilds WHERE id = guild_id LIMIT 1) guild`;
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
    SELECT guild_id AS "guildId", name, document -> 'holdings' AS holdings, season, rating, team
    FROM defences JOIN guilds ON id = guild_id WHERE guild_id = ${id}::uuid`;
  const [opponent] = toOpponents(seen, mine.season, rows);
  const distance = ({ rating }: Opponent) => Math.abs(rating - mine.rating);
  if (!opponent || distance(opponent) <= seen.release.pack.settings.arena.ratingWindow) return opponent;
  return (await nearestOpponents(database, seen, mine)).some((near) => distance(near) >= distance(opponent))
    ? opponent
    : undefined;
}
