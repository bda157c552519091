// Where a guild stands on a track. These work it out from the time and the counter, and change nothing.
import {
  countOf,
  givesNothing,
  own,
  periodAt,
  resolveStoredPeriod,
  toStoredPeriod,
  toStoredReward,
  totalOf,
} from '#server';
import type { Lane, Track } from './contract/index.js';
import type { Earned, Reader, Season } from './state.js';
import { trackIndex } from './track-index.js';

export const blankSeason = ({ name }: Track): Season => ({ name, tier: 0, paidTier: 0, waiting: [], isPaid: false });

/** A stored season as it runs now, or undefined if it is over. */
export function followSeason({ resets }: Track, stored: Season | undefined, now: number): Season | undefined {
  if (!stored || (!resets && !stored.period)) return stored;
  const period = resolveStoredPeriod(resets, stored.period, now);
  return period && (period === stored.period ? stored : { ...stored, period });
}

/** Gives undefined between seasons. */
export function seasonOf({ now, state }: Reader, track: Track, seasons = state.seasons): Season | undefined {
  const stored = followSeason(track, own(seasons, track.id), now);
  const period = stored ? undefined : periodAt(track.resets, now);
  return period ? { ...blankSeason(track), period: toStoredPeriod(track.resets, period) } : stored;
}

export const pointsOf = (guild: Reader, { resets, counterId }: Track, { tally }: Season): number =>
  resets ? countOf(guild, tally) : totalOf(guild, counterId);

/** A tier stays reached when a release raises its threshold. */
function tierByPoints(guild: Reader, track: Track, season: Season): number {
  const points = pointsOf(guild, track, season);
  let { tier } = season;
  while (points >= (track.tiers[tier]?.points ?? Infinity)) tier++;
  return tier;
}

export function tierOf(guild: Reader, track: Track, season: Season): number {
  const tier = tierByPoints(guild, track, season);
  return tier > season.tier && guild.meets(track.requires) ? tier : season.tier;
}

/** Facts leave out the track's condition, which could name the fact itself. */
export function tierFact(guild: Reader, track: Track | undefined): number {
  const season = track && seasonOf(guild, track);
  if (!season) return 0;
  return track.requires === undefined ? tierByPoints(guild, track, season) : season.tier;
}

export const levelOf = (guild: Reader): number => 1 + tierFact(guild, guild.content.derived(trackIndex).levels);

export function rewardOf({ tiers }: Track, tier: number, lane: Lane) {
  const reward = lane === 'free' ? tiers[tier - 1] : tiers[tier - 1]?.paid;
  return reward && !givesNothing(reward) ? reward : undefined;
}

function earnedBetween(track: Track, lane: Lane, after: number, upTo: number): Earned[] {
  const earned: Earned[] = [];
  for (let tier = after + 1; tier <= upTo; tier++) {
    const reward = rewardOf(track, tier, lane);
    if (reward) earned.push({ tier, lane, ...toStoredReward(reward) });
  }
  return earned;
}

/** The season with all that the guild has earned by now. It is the same object if there is nothing new. */
export function withEarnings(guild: Reader, track: Track, season: Season): Season {
  const tier = tierOf(guild, track, season);
  const paid = season.isPaid ? earnedBetween(track, 'paid', season.paidTier, tier) : [];
  if (tier === season.tier && paid.length === 0) return season;
  const waiting = [...season.waiting, ...earnedBetween(track, 'free', season.tier, tier), ...paid];
  return { ...season, tier, paidTier: paid.at(-1)?.tier ?? season.paidTier, waiting };
}

/** The rewards of a lane that has closed stay on record, so that opening it again pays none of them twice. */
export const claimable = ({ waiting, isPaid }: Season): Earned[] =>
  waiting.filter(({ lane }) => isPaid || lane === 'free');
