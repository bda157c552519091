import type { InputOf, OutputOf } from '#contract';
import { alliancesContract } from '../alliances/contract/index.js';
import type { arenaContract } from './contract.js';
import { currentSeason } from './seasons.js';
import { BOARD, type Standing, standings } from './standings.js';
import type { Reader } from './state.js';

type Operation = typeof arenaContract.operations.getLeaderboard;

const entryView = ({ id, name, score, wins, losses }: Standing, rank: number) => ({
  rank,
  guildId: id,
  name,
  rating: score,
  wins,
  losses,
});

/** Null until the guild has fought in the current season. */
export async function rankIn(guild: Reader, season: number): Promise<number | null> {
  const ranking = await guild.ranking(standings, { board: BOARD, period: season, isFinal: false });
  const mine = ranking.get(guild.id);
  return mine ? ranking.rankOf(mine) : null;
}

export async function leaderboard(guild: Reader, input: InputOf<Operation>): Promise<OutputOf<Operation>> {
  const { number: current } = await currentSeason(guild);
  const { season = current, view, after, limit } = input;
  if (season > current) return { season, entries: [], next: null };
  const allyIds =
    view === 'alliance'
      ? ((await guild.ask(alliancesContract.queries.allies, { guildId: guild.id })) ?? [])
      : undefined;
  const ranking = await guild.ranking(standings, { board: BOARD, period: season, isFinal: season < current });
  const around = view === 'around-me' ? guild.id : undefined;
  return { season, ...(allyIds ? ranking.among(allyIds) : ranking).page({ after, around, limit }, entryView) };
}
