import type { Grants } from '#content';
import { own, type UnitBonus } from '#server';

/** Merges sets of modifiers into one. Returns undefined if there are none. */
export function sumModifiers(bonuses: readonly UnitBonus[]): Grants['modifiers'] | undefined {
  let sum: Grants['modifiers'] | undefined;
  for (const { modifiers = {}, times = 1 } of bonuses) {
    for (const [id, { flat, percentAdd, percentMult, set }] of Object.entries(modifiers)) {
      const total = ((sum ??= {})[id] = own(sum, id) ?? {});
      if (flat) total.flat = (total.flat ?? 0) + flat * times;
      if (percentAdd) total.percentAdd = (total.percentAdd ?? 0) + percentAdd * times;
      if (percentMult) total.percentMult = (1 + (total.percentMult ?? 0)) * (1 + percentMult) ** times - 1;
      if (set !== undefined) total.set = set;
    }
  }
  return sum;
}
