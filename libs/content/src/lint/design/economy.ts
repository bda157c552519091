import { entryOfAsset, type Reward } from '../../schema/goods.js';
import { fieldOf } from '../survey.js';
import { type Check, type Design, listed } from './design.js';

type Amounts = Record<string, number>;

const isNothing = (amounts: Amounts) => Object.values(amounts).every((amount) => amount === 0);
const givesNothing = ({ rewards, lootTableId, choiceTableId }: Reward) =>
  isNothing(rewards) && !lootTableId && !choiceTableId;

/** The currencies that some goods come to once all that can be sold is sold. */
function proceedsOf(design: Design, goods: Amounts): Map<string, number> {
  const proceeds = new Map<string, number>();
  for (const [key, count] of Object.entries(goods)) {
    const [kind, id] = entryOfAsset(key);
    const each =
      kind === 'currencies' ? { [key]: 1 } : (fieldOf(design.get(kind, id), 'sellsFor') as Amounts | undefined);
    for (const [currency, amount] of Object.entries(each ?? {}))
      proceeds.set(currency, (proceeds.get(currency) ?? 0) + amount * count);
  }
  return proceeds;
}

const shops: Check = (design) => {
  for (const [{ offers, slots }, spot] of design.entries('shops')) {
    if (offers.length === 0) spot.at('offers').warn('It sells nothing.');
    else if (slots > 0 && offers.every(({ weight }) => !weight))
      spot.at('slots').warn('No offer has a "weight", so all are always in stock, and "slots" is not used.');
    for (const [offer, at] of listed(offers, spot.at('offers'))) {
      const proceeds = proceedsOf(design, offer.rewards);
      const price = Object.entries(offer.price).filter(([, amount]) => amount > 0);
      const gains = price.map(([currency, amount]) => (proceeds.get(currency) ?? 0) - amount);
      if (givesNothing(offer)) at.warn('It gives nothing for its price. Add "rewards".');
      else if (offer.limit !== undefined) continue;
      else if (price.length === 0)
        at.at('price').warn('It is free and has no "limit", so a guild can take it without end.');
      else if (gains.every((gain) => gain >= 0) && gains.some((gain) => gain > 0))
        at.at('price').warn(
          'What it gives sells for more than this, and it has no "limit", so a guild can get rich without end.',
        );
    }
  }
};

const lootTables: Check = (design) => {
  for (const [{ entries }, spot] of design.entries('lootTables')) {
    if (entries.every(({ rewards }) => isNothing(rewards)))
      spot.at('entries').warn('No entry has "rewards", so it never gives anything.');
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
  for (const [{ upToRank }, spot] of listed(pack.settings.arena.seasonRewards, settings.at('arena', 'seasonRewards'))) {
    if (ranks.has(upToRank)) spot.at('upToRank').warn('Another tier has this rank too, and a guild gets only one.');
    ranks.add(upToRank);
  }
};

const retired: Check = (design) => {
  for (const [key, spot] of listed(design.pack.settings.retired ?? [], design.settings.at('retired'))) {
    if (design.get(...entryOfAsset(key))) spot.warn(`The pack still defines "${key}", so it is not retired.`);
  }
};

export const ECONOMY_CHECKS = [shops, lootTables, energy, seasonRewards, retired];
