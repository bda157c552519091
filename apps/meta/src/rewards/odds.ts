// The odds that clients read, worked out from the same tables that `loot.ts` rolls.
import { chancesOf, isListedInPlace, type LootTable } from '#content';
import type { Odds, PityView } from '#protocol';
import { own, sumGoods } from '#server';
import type { PityCounts, Tables } from './loot.js';

/** What one roll of a table can give. The chances add up to 1, with pity as without. */
export function oddsOf(tables: Tables, table: LootTable): Odds[] {
  return chancesOf(table).flatMap(({ entry: { rewards, tag, lootTableId }, chance, chanceWithPity }): Odds | Odds[] => {
    const tags = tag === undefined ? [] : [tag];
    const nested = lootTableId === undefined ? undefined : tables(lootTableId);
    if (!nested || !isListedInPlace(nested)) return { rewards, chance, chanceWithPity, tags, lootTableId };
    return oddsOf(tables, nested).map((inner) => ({
      rewards: sumGoods(rewards, inner.rewards),
      chance: chance * inner.chance,
      chanceWithPity: chanceWithPity * inner.chanceWithPity,
      tags: [...new Set([...tags, ...inner.tags])],
      lootTableId: inner.lootTableId,
    }));
  });
}

/** The pity of a table and of those that it nests, outermost first. */
export function pityOf(tables: Tables, id: string, counts: Readonly<PityCounts>, withSecret = false): PityView[] {
  const views: PityView[] = [];
  const reached = new Set([id]);
  for (const lootTableId of reached) {
    const { pity, secret, entries } = tables(lootTableId);
    if (secret && !withSecret) continue;
    // A release may have lowered `within` since the count was made.
    if (pity) views.push({ lootTableId, ...pity, count: Math.min(own(counts, lootTableId) ?? 0, pity.within - 1) });
    for (const entry of entries) if (entry.lootTableId !== undefined) reached.add(entry.lootTableId);
  }
  return views;
}
