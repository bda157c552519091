import { DAY_SECONDS } from '../../schema/economy.js';
import { entryOfAsset } from '../../schema/goods.js';
import { type Check, listed } from './design.js';
import { givesNothing, REWARD_CHECKS } from './rewards.js';

const shops: Check = (design) => {
  for (const [{ offers, slots, calendar, rotationSeconds = 0 }, spot] of design.entries('shops')) {
    if (!calendar && rotationSeconds > DAY_SECONDS)
      spot
        .at('rotationSeconds')
        .warn('Without a "calendar", rotations count from 1970, so the first may end at any time.');
    if (offers.length === 0) spot.at('offers').warn('It sells nothing.');
    else if (slots > 0 && offers.every(({ weight }) => !weight))
      spot.at('slots').warn('No offer has a "weight", so all are always in stock, and "slots" is not used.');
    for (const [offer, at] of listed(offers, spot.at('offers'))) {
      if (givesNothing(offer)) at.warn('It gives nothing for its price. Add "rewards".');
    }
  }
};

const energy: Check = (design) => {
  for (const [{ cost }, spot] of design.entries('encounters')) {
    for (const [id, amount] of Object.entries(cost)) {
      const cap = design.get('currencies', id)?.refill?.cap ?? Infinity;
      if (amount > cap) spot.at('cost', id).warn(`"${id}" refills only to ${cap}, so waiting never pays for this.`);
    }
  }
};

const seasonRewards: Check = ({ pack, settings }) => {
  const ranks = new Set<number>();
  for (const [tier, spot] of listed(pack.settings.arena.seasonRewards, settings.at('arena', 'seasonRewards'))) {
    const { upToRank } = tier;
    if (givesNothing(tier)) spot.warn('It gives nothing. Add "rewards".');
    if (ranks.has(upToRank)) spot.at('upToRank').warn('Another tier has this rank too, and a guild gets only one.');
    ranks.add(upToRank);
  }
};

const retired: Check = (design) => {
  for (const [key, spot] of listed(design.pack.settings.retired ?? [], design.settings.at('retired'))) {
    if (design.get(...entryOfAsset(key))) spot.warn(`The pack still defines "${key}", so it is not retired.`);
  }
};

export const ECONOMY_CHECKS = [shops, ...REWARD_CHECKS, energy, seasonRewards, retired];
