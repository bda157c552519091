// Loot takes two steps. Rolling needs the tables but no guild, and opening needs the guild's pity counts but no table.
// So a battle's loot is rolled at its start, under its own release, and yet touches pity only if it is won.
import type { LootEntry, LootTable } from '#content';
import { drawDistinct, drawOne, own, type Random, sumGoods } from '#server';
import type { Holdings } from '../ledger/book.js';

const OPTIONS = 3;

export type Tables = (id: string) => LootTable;

/** By table, how many draws in a row have lacked its tag. No count is zero. */
export type PityCounts = Record<string, number>;

export interface Loot {
  readonly goods: Holdings;
  readonly tags?: readonly string[] | undefined;
  /** The draws whose result depends on a pity count. */
  readonly draws?: readonly Draw[] | undefined;
}

export interface Draw {
  /** What each roll gave, or for a choice its options. */
  readonly picks: readonly Loot[];
  readonly pity?: {
    readonly tableId: string;
    readonly within: number;
    /**
     * A pick with the pity tag, which replaces the last pick if pity is due. It is absent if a pick already has the
     * tag.
     */
    readonly instead?: Loot | undefined;
  };
}

export function mergeLoot(parts: readonly Loot[]): Loot {
  if (parts.length === 1) return parts[0]!;
  let tags: string[] | undefined;
  let draws: Draw[] | undefined;
  for (const part of parts) {
    for (const tag of part.tags ?? []) if (!tags?.includes(tag)) (tags ??= []).push(tag);
    if (part.draws) (draws ??= []).push(...part.draws);
  }
  return { goods: sumGoods(...parts.map(({ goods }) => goods)), tags, draws };
}

function lootOf(tables: Tables, { rewards, tag, lootTableId }: LootEntry, random: Random): Loot {
  const loot = { goods: rewards, tags: tag === undefined ? undefined : [tag] };
  return lootTableId === undefined ? loot : mergeLoot([loot, rollLoot(tables, lootTableId, random)]);
}

function drawOf(tables: Tables, { id, pity, entries }: LootTable, drawn: readonly LootEntry[], random: Random): Draw {
  const picks = drawn.map((entry) => lootOf(tables, entry, random));
  if (!pity) return { picks };
  const hasTag = ({ tag }: LootEntry) => tag === pity.tag;
  const instead = drawn.some(hasTag) ? undefined : lootOf(tables, drawOne(entries.filter(hasTag), random), random);
  return { picks, pity: { tableId: id, within: pity.within, instead } };
}

export function rollLoot(tables: Tables, id: string, random: Random): Loot {
  const table = tables(id);
  const drawn = Array.from({ length: table.rolls }, () => drawOne(table.entries, random));
  const draw = drawOf(tables, table, drawn, random);
  return draw.pity ? { goods: {}, draws: [draw] } : mergeLoot(draw.picks);
}

export function rollChoice(tables: Tables, id: string, random: Random): Draw {
  const table = tables(id);
  return drawOf(tables, table, drawDistinct(table.entries, OPTIONS, random), random);
}

/** Applies pity to a draw, and returns its final picks, each opened. It mutates `counts`. */
export function openDraw({ picks, pity }: Draw, counts: PityCounts): Loot[] {
  let standing = picks;
  if (pity) {
    const count = (own(counts, pity.tableId) ?? 0) + 1;
    if (pity.instead && count < pity.within) counts[pity.tableId] = count;
    else delete counts[pity.tableId];
    if (pity.instead && count >= pity.within) standing = picks.with(-1, pity.instead);
  }
  return standing.map((pick) => openLoot(pick, counts));
}

/** Resolves the draws in some loot. It mutates `counts`. */
export function openLoot(loot: Loot, counts: PityCounts): Loot {
  if (!loot.draws) return loot;
  const parts: Loot[] = [{ goods: loot.goods, tags: loot.tags }];
  for (const draw of loot.draws) parts.push(...openDraw(draw, counts));
  return mergeLoot(parts);
}
