// Ways in which an economy gives without end, or asks for what nobody can get.
import type { Kind } from '../../kinds.js';
import { entryOfAsset } from '../../schema/goods.js';
import { visitObjects } from '../pass.js';
import { fieldOf } from '../index-pack.js';
import type { Check, Design } from './design.js';
import type { Spot } from './spot.js';
import { appraiser, type OpenTrade, openTrades, sales } from './trades.js';

/** How many trades may follow the first in a loop that is found. */
const LONGEST_LOOP = 5;
const PRICE_FIELD = /(cost|price)$/i;

/** What each asset comes to in one currency, by the best chain of trades that each take one asset. */
function appraiserIn(design: Design, currency: string, trades: readonly OpenTrade[]) {
  let values = new Map([[currency, 1]]);
  const appraiserOf = (known: Map<string, number>) => appraiser(design, (asset) => known.get(asset) ?? 0);
  for (let step = 0; step < LONGEST_LOOP; step++) {
    const appraise = appraiserOf(values);
    values = new Map(values);
    for (const { price, reward } of trades) {
      const [only, ...others] = Object.entries(price);
      if (!only || others.length > 0 || only[0] === currency) continue;
      values.set(only[0], Math.max(values.get(only[0]) ?? 0, appraise(reward) / only[1]));
    }
  }
  return appraiserOf(values);
}

const endlessGains: Check = (design) => {
  if (design.pack.guildmasters.length === 0 && design.pack.shops.length === 0) return;
  const trades = [...openTrades(design)];
  const sold = [...sales(design)];
  const anything = appraiser(design, () => 1);
  const appraisers = new Map<string, ReturnType<typeof appraiser>>();
  for (const { price, reward, spot, remedy } of trades) {
    const parts = Object.entries(price);
    if (parts.length === 0 && anything(reward) > 0)
      spot?.warn(`It is free and has no ${remedy}, so a guild can take it without end.`);
    // For a price in several currencies only sales count, since a chain of trades could repay just one of them.
    // A price in copies is held only against the same copies, since a longer loop is found where it takes a currency.
    const gains = parts.map(([asset, amount]) => {
      const key = `${asset} ${parts.length > 1}`;
      if (!appraisers.has(key)) {
        const onward = asset.includes(':') ? [] : parts.length > 1 ? sold : [...trades, ...sold];
        appraisers.set(key, appraiserIn(design, asset, onward));
      }
      return appraisers.get(key)!(reward) / amount - 1;
    });
    if (gains.every((gain) => gain > -1e-9) && gains.some((gain) => gain > 1e-9))
      spot?.warn(
        `What it gives sells for more than it costs, and it has no ${remedy}, so a guild can get rich without end.`,
      );
  }
};

function pricesIn(design: Design): Map<string, Spot[]> {
  const entries = Object.keys(design.context.kinds).flatMap((kind) =>
    design.entries(kind as Kind).map(([, spot]) => spot),
  );
  const prices = new Map<string, Spot[]>();
  for (const spot of [design.settings, ...entries]) {
    visitObjects(spot.written, (object, path) => {
      if (!PRICE_FIELD.test(String(path.at(-1)))) return;
      for (const asset of Object.keys(object)) {
        if (!prices.has(asset)) prices.set(asset, []);
        prices.get(asset)!.push(spot.at(...path, asset));
      }
    });
  }
  return prices;
}

/** An asset is taken to be given out if anything names it other than as a price. */
const unearnedPrices: Check = (design) => {
  const { hasNoErrors, known, patches } = design.context;
  if (!hasNoErrors || design.pack.guildmasters.length === 0) return;
  const mentions = new Map<string, number>();
  for (const { references } of known.mentions.values())
    for (const [kind, id] of references) mentions.set(`${kind} ${id}`, (mentions.get(`${kind} ${id}`) ?? 0) + 1);
  const inOverlays = new Set<string>();
  visitObjects(patches, (object, path) => {
    if (!PRICE_FIELD.test(String(path.at(-1)))) for (const key of Object.keys(object)) inOverlays.add(key);
  });
  for (const [asset, spots] of pricesIn(design)) {
    const [kind, id] = entryOfAsset(asset);
    const entry = design.get(kind, id);
    if (fieldOf(entry, 'duplicateRewards'))
      spots[0]!.warn(`A price takes spare copies, but those of "${asset}" turn into its "duplicateRewards".`);
    const hasSource = ['refill', 'cost', 'grantedElsewhere'].some((field) => fieldOf(entry, field));
    if (entry && !hasSource && !inOverlays.has(asset) && (mentions.get(`${kind} ${id}`) ?? 0) <= spots.length)
      spots[0]!.warn(`Nothing gives out "${asset}", so no guild can pay this.`);
  }
};

export const LEAK_CHECKS = [endlessGains, unearnedPrices];
