// The table `standings`, and its copy in memory.
import { type RankingPosition, type RankingSource, selectRankingRows, writer } from '#server';
import type { ArenaRecord, Guild } from './state.js';

export interface Standing extends RankingPosition {
  readonly name: string;
  readonly wins: number;
  readonly losses: number;
}

/** The arena has one board, whose periods are the seasons. */
export const BOARD = 'ratings';

export const standings: RankingSource<Standing> = {
  name: 'arena',
  load: ({ database }, { period: season }, rows) => database.query`
    SELECT guild_id::text AS id, (SELECT name FROM guilds WHERE guilds.id = guild_id), rating AS score, wins, losses,
      coalesce(extract(epoch FROM reached_at) * 1000, 0)::float8 AS "reachedAt"
    FROM standings WHERE season = ${season} AND ${selectRankingRows('guild_id', rows)}`,
};

/**
 * Without a season, the guild leaves the open board. A closed board is left as it is. The lock keeps an open one from
 * closing until this commit has ended, however long that takes.
 */
const writeStanding = writer<{ season?: number; rating?: number; wins?: number; losses?: number; at?: Date }>({
  columns: { season: 'int', rating: 'int', wins: 'int', losses: 'int', at: 'timestamptz' },
  key: () => '',
  sql: (source) => {
    const isOpen = (season: string) => `(SELECT NOT closed FROM seasons WHERE number = ${season} FOR SHARE)`;
    return [
      `INSERT INTO standings AS s (guild_id, season, rating, wins, losses, reached_at)
       SELECT actor, season, rating, wins, losses, at FROM ${source} r WHERE season IS NOT NULL AND ${isOpen('r.season')}
       ON CONFLICT (guild_id, season) DO UPDATE SET rating = excluded.rating, wins = excluded.wins, losses = excluded.losses,
         reached_at = CASE WHEN s.rating = excluded.rating THEN s.reached_at ELSE excluded.reached_at END`,
      `DELETE FROM standings s USING ${source} r WHERE r.season IS NULL AND s.guild_id = r.actor AND ${isOpen('s.season')}`,
    ];
  },
});

/** Without a record, the guild leaves the open board. */
export function publishStanding(guild: Guild, record?: ArenaRecord): void {
  guild.write(writeStanding({ ...record, at: new Date(guild.now) }));
  guild.rerank(standings, BOARD, guild.id);
}
