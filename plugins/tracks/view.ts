import { nextPeriod, timeOrNull, viewOfReward } from '#server';
import type { Lane, Track, TrackView } from './contract/index.js';
import { Passes } from './passes.js';
import { blankSeason, levelOf, pointsOf, rewardOf, seasonOf, withEarnings } from './season.js';
import type { Reader, Season } from './state.js';
import { trackIndex } from './track-index.js';

function tiersOf(track: Track, season: Season): TrackView['tiers'] {
  const waiting = new Map(season.waiting.map((earned) => [`${earned.lane} ${earned.tier}`, earned]));
  function rewardView(tier: number, lane: Lane): TrackView['tiers'][number]['free'] {
    const earned = waiting.get(`${lane} ${tier}`);
    if (earned) return { ...viewOfReward(earned), status: lane === 'free' || season.isPaid ? 'claimable' : 'locked' };
    const reward = rewardOf(track, tier, lane);
    const isEarned = tier <= (lane === 'free' ? season.tier : season.paidTier);
    return reward ? { ...viewOfReward(reward), status: isEarned ? 'claimed' : 'locked' } : null;
  }
  return track.tiers.map(({ points }, index) => {
    const tier = index + 1;
    return { tier, points, free: rewardView(tier, 'free'), paid: rewardView(tier, 'paid') };
  });
}

/** Between seasons, it shows the next. */
export function viewOf(guild: Reader, track: Track): TrackView {
  const { id, resets, paidLane, requires } = track;
  const current = seasonOf(guild, track);
  const season = current
    ? withEarnings(guild, track, current)
    : { ...blankSeason(track), period: nextPeriod(resets, guild.now) };
  const { productId = null, price = null } = paidLane ?? {};
  const sparePasses = new Passes(guild).spareOf(paidLane?.productId);
  return {
    id,
    locked: !current || !guild.meets(requires),
    startsAt: season.period?.start ? timeOrNull(season.period.start) : null,
    endsAt: timeOrNull(season.period?.end),
    points: pointsOf(guild, track, season),
    tier: season.tier,
    paidLane: paidLane ? { isOpen: season.isPaid, productId, price, sparePasses } : null,
    tiers: tiersOf(track, season),
  };
}

export const listTracks = (guild: Reader) => ({
  level: levelOf(guild),
  tracks: guild.content
    .derived(trackIndex)
    .tracks.filter((track) => seasonOf(guild, track) ?? nextPeriod(track.resets, guild.now))
    .map((track) => viewOf(guild, track)),
});
