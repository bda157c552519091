import type { LootEntry, LootTable } from './schema/loot.js';

const totalWeight = (entries: readonly LootEntry[]) => entries.reduce((total, { weight }) => total + weight, 0);

/** By how much pity multiplies the chance of each entry in the long run. */
function pityFactors({ pity, entries, rolls }: LootTable): (entry: LootEntry) => number {
  const tagged = entries.filter(({ tag }) => tag === pity?.tag);
  if (!pity || tagged.length === 0 || tagged.length === entries.length) return () => 1;
  const share = totalWeight(tagged) / totalWeight(entries);
  // A run of draws ends with the first that has the tag. Logarithms keep the digits of very small chances.
  const logOfMiss = rolls * Math.log1p(-share);
  const endsByPity = Math.exp(pity.within * logOfMiss);
  const meanRun = Math.expm1(pity.within * logOfMiss) / Math.expm1(logOfMiss);
  const replaced = endsByPity / (meanRun * rolls);
  // The share of untagged rolls can round to zero, and then none of them is replaced.
  const lost = replaced && replaced / (1 - share);
  return ({ tag }) => (tag === pity.tag ? 1 + replaced / share : Math.max(0, 1 - lost));
}

/** For each of a table's own entries, its chance in one roll, and its share of all rolls in the long run. */
export function chancesOf(table: LootTable): { entry: LootEntry; chance: number; chanceWithPity: number }[] {
  const total = totalWeight(table.entries);
  const factorOf = pityFactors(table);
  return table.entries.map((entry) => {
    const chance = entry.weight / total;
    return { entry, chance, chanceWithPity: Math.min(1, chance * factorOf(entry)) };
  });
}
