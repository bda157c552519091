import { type Goods, oneChoiceOnly, payEarned, Problem, requireSamePrice, sumAwarded } from '#server';
import { type Lane, type Track, tracksContract } from './contract/index.js';
import { payoutIdOf } from './payouts.js';
import { claimable, rewardOf } from './season.js';
import type { Season, Writer } from './state.js';
import { getTrack } from './track-index.js';
import { Update } from './update.js';
import { viewOf } from './view.js';

interface Claim {
  readonly id: string;
  readonly tier?: number | undefined;
  readonly lane?: Lane | undefined;
}

function openSeason(guild: Writer, id: string) {
  const track = getTrack(guild.content, id);
  const update = new Update(guild);
  const season = update.advance(track);
  if (!season) throw new Problem('not_offered', `"${id}" has no season now.`);
  return { track, update, season };
}

function whyNothing(track: Track, season: Season, { id, tier, lane }: Claim): Problem {
  const closedLane = new Problem('locked', `The paid lane of "${id}" is not open.`);
  if (tier === undefined) {
    if (lane === 'paid' && !season.isPaid) return closedLane;
    return tracksContract.problem('nothing_to_claim', `No reward of "${id}" waits to be claimed.`);
  }
  const lanes = (lane ? [lane] : (['free', 'paid'] as const)).filter((each) => rewardOf(track, tier, each));
  if (lanes.length === 0) return new Problem('not_found', `"${id}" has no such reward at tier ${tier}.`);
  if (tier > season.tier) return new Problem('locked', `The guild has reached ${season.tier} tiers of "${id}".`);
  if (!lanes.includes('free') && !season.isPaid) return closedLane;
  return new Problem('already_claimed', `The reward of tier ${tier} of "${id}" has been taken.`);
}

export function claim(guild: Writer, input: Claim) {
  const { track, update, season } = openSeason(guild, input.id);
  const taken = claimable(season)
    .filter(({ tier, lane }) => tier === (input.tier ?? tier) && lane === (input.lane ?? lane))
    .sort((a, b) => a.tier - b.tier)
    .filter(oneChoiceOnly());
  if (taken.length === 0) {
    guild.require(track.requires, `"${track.id}"`);
    throw whyNothing(track, season, input);
  }
  const paid = taken.map(({ tier, lane, ...reward }) => {
    const awarded = payEarned(guild, 'tracks.claim', `${track.id}.${lane}.${tier}`, reward);
    if (lane === 'paid') update.payouts.add(payoutIdOf(track.id, season), awarded);
    guild.emit('tier.claimed', { trackId: track.id, tier, lane, rewards: awarded.rewards });
    return awarded;
  });
  update.set(track.id, { ...season, waiting: season.waiting.filter((earned) => !taken.includes(earned)) });
  update.save();
  return { claimed: taken, ...sumAwarded(paid), guild: guild.view() };
}

export function buyLane(guild: Writer, { id, price: seen }: { id: string; price?: Goods | undefined }) {
  const { track, update, season } = openSeason(guild, id);
  const price = track.paidLane?.price;
  if (!price) throw new Problem('not_offered', `"${id}" has no paid lane that goods can buy.`);
  guild.require(track.requires, `"${id}"`);
  if (season.isPaid) throw new Problem('already_there', `The paid lane of "${id}" is open for this season.`);
  requireSamePrice(seen, price);
  guild.pay(price, 'tracks.lane', id);
  update.setLane(id, season, true, 'price');
  update.save();
  return { track: viewOf(guild, track), guild: guild.view() };
}

export function setLane(guild: Writer, { id, isOpen }: { id: string; isOpen: boolean }) {
  const { track, update, season } = openSeason(guild, id);
  if (!track.paidLane) throw new Problem('not_offered', `"${id}" has no paid lane.`);
  if (season.isPaid === isOpen) throw new Problem('already_there', `The paid lane is ${isOpen ? 'open' : 'closed'}.`);
  if (!isOpen && update.passes.spareOf(track.paidLane.productId) > 0)
    throw new Problem('in_use', 'The guild has bought another pass, which would open the lane again.');
  update.setLane(id, season, isOpen, 'operator');
  update.save();
  return viewOf(guild, track);
}
