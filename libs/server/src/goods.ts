import type { Goods } from '#actors';
import { own } from './values.js';

export function multiplyGoods(amounts: Goods, factor: number): Goods {
  const product = { ...amounts };
  for (const asset of Object.keys(product)) product[asset]! *= factor;
  return product;
}

export function sumGoods(...parts: Goods[]): Goods {
  const total: Record<string, number> = {};
  for (const part of parts) {
    for (const asset of Object.keys(part)) total[asset] = (own(total, asset) ?? 0) + part[asset]!;
  }
  return total;
}

const withoutZeros = (entries: (readonly [string, number])[]): Goods =>
  Object.fromEntries(entries.filter(([, amount]) => amount > 0));

/** What is left of each amount. An asset of which nothing is left is dropped. */
export const subtractGoods = (goods: Goods, less: Goods): Goods =>
  withoutZeros(Object.entries(goods).map(([asset, amount]) => [asset, amount - (own(less, asset) ?? 0)]));

/** The smaller amount of each asset that both have. */
export const leastGoods = (one: Goods, other: Goods): Goods => subtractGoods(one, subtractGoods(one, other));
