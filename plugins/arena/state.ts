import { z } from '#contract';
import {
  dailyTally,
  type Goods,
  type Guild as AnyGuild,
  type GuildReader,
  stillOwned,
  storedTeam,
  type Team,
} from '#server';
import type { arenaContract } from './contract.js';

const record = z.object({
  season: z.int(),
  rating: z.int(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
  /** How much of its rating came from defending, and how much from battles with new guilds. */
  byDefence: z.int().optional(),
  byNewGuilds: z.int().optional(),
});

export const state = z.object({
  /** That of the last season in which the guild fought. */
  record: record.nullable().default(null),
  defence: storedTeam.nullable().default(null),
  /** Today's attacks, by opponent. */
  attacks: dailyTally,
});

export type ArenaRecord = z.output<typeof record>;
export type State = z.output<typeof state>;
export type Guild = AnyGuild<typeof arenaContract, State>;
export type Reader = GuildReader<typeof arenaContract, State>;

/** The guild's record in this season. One from an earlier season is ignored. */
export function recordIn({ state: { record }, content }: Guild | Reader, season: number): ArenaRecord {
  if (record?.season === season) return record;
  return { season, rating: content.settings.arena.startingRating, wins: 0, losses: 0, draws: 0 };
}

/** What these holdings still cover of a stored defence, or null if no unit is left. */
export function ownedDefence(defence: Team | null, holdings: Goods): Team | null {
  const team = defence && stillOwned(defence, holdings);
  return team?.units.length ? team : null;
}
