// Every way in which a guild can get goods as often as it likes, and what each gives on average.
import type { Kind } from '../../kinds.js';
import { chancesOf } from '../../loot-chances.js';
import { GOODS_KINDS, type Reward } from '../../schema/goods.js';
import { MAX_DEPTH } from '../loot.js';
import { fieldOf } from '../index-pack.js';
import { type Design, listed } from './design.js';
import type { Spot } from './spot.js';

export type Amounts = Readonly<Record<string, number>>;

export interface OpenTrade {
  /** No amount is zero. */
  readonly price: Amounts;
  readonly reward: Partial<Reward>;
  /** Where to warn. A sale has none, since the trade that feeds it is at fault. */
  readonly spot?: Spot;
  /** What would limit it. */
  readonly remedy?: string;
}

const positive = (amounts: Amounts = {}) =>
  Object.fromEntries(Object.entries(amounts).filter(([, amount]) => amount > 0));

export function* sales(design: Design): Generator<OpenTrade> {
  for (const [prefix, kind] of Object.entries(GOODS_KINDS)) {
    for (const [entry] of design.entries(kind)) {
      const rewards = (fieldOf(entry, 'sellsFor') ?? fieldOf(entry, 'duplicateRewards')) as Amounts | undefined;
      if (rewards) yield { price: { [`${prefix}:${entry.id}`]: 1 }, reward: { rewards } };
    }
  }
}

export function* openTrades(design: Design): Generator<OpenTrade> {
  for (const [{ offers }, shop] of design.entries('shops')) {
    for (const [offer, spot] of listed(offers, shop.at('offers'))) {
      if ((offer.limit ?? offer.totalLimit) === undefined)
        yield { price: positive(offer.price), reward: offer, spot: spot.at('price'), remedy: '"limit"' };
    }
  }
  for (const [encounter, spot] of design.entries('encounters')) {
    if (!encounter.paidWins)
      yield { price: positive(encounter.cost), reward: encounter, spot: spot.at('id'), remedy: '"paidWins"' };
  }
  const { arena } = design.pack.settings;
  yield { price: positive(arena.cost), reward: arena, spot: design.settings.at('arena'), remedy: 'limit' };
  for (const [kind, { trades }] of Object.entries(design.context.kinds)) {
    for (const [entry, spot] of trades ? design.entries(kind as Kind) : []) {
      for (const { path, price, reward, isLimited } of trades!(entry as never))
        if (!isLimited) yield { price: positive(price), reward, spot: spot.at(...path), remedy: 'limit' };
    }
  }
}

/** Gives a function for what a reward is worth on average, if each asset has a value. Of a choice, the best counts. */
export function appraiser(design: Design, valueOf: (asset: string) => number): (reward: Partial<Reward>) => number {
  const tables = new Map<string, { mean: number; best: number }>();
  function table(id: string | undefined, depth: number) {
    const found = design.get('lootTables', id);
    // A table that nests itself, or nests too deep, is reported elsewhere.
    if (!found || depth > MAX_DEPTH) return { mean: 0, best: 0 };
    if (!tables.has(found.id)) {
      tables.set(found.id, { mean: 0, best: 0 });
      let [mean, best] = [0, 0];
      for (const { entry, chanceWithPity } of chancesOf(found)) {
        const worth = appraise(entry, depth + 1);
        [mean, best] = [mean + worth * chanceWithPity, Math.max(best, worth)];
      }
      tables.set(found.id, { mean: found.rolls * mean, best });
    }
    return tables.get(found.id)!;
  }
  const appraise = ({ rewards = {}, lootTableId, choiceTableId }: Partial<Reward>, depth = 1): number =>
    Object.entries(rewards).reduce((total, [asset, amount]) => total + amount * valueOf(asset), 0) +
    table(lootTableId, depth).mean +
    table(choiceTableId, depth).best;
  return appraise;
}
