import { entriesIn, kindsIn } from '../kinds.js';
import { isListedInPlace, type LootTable } from '../schema/loot.js';
import { findCycles, spell } from './cycles.js';
import { type LintPass, visitObjects } from './pass.js';

export const MAX_DEPTH = 8;
const MAX_ROLLS = 1000;
const MAX_OUTCOMES = 10_000;

interface Size {
  /** The most tables in a chain that begins with this one. */
  readonly depth: number;
  /** The most entries that one draw takes. */
  readonly rolls: number;
  /** How many lines it adds to the odds of a table that nests it. */
  readonly outcomes: number;
}

const LEAF: Size = { depth: 0, rolls: 0, outcomes: 1 };

const nestedIn = ({ entries }: LootTable) => entries.flatMap(({ lootTableId }) => lootTableId ?? []);

function sizeOf(table: LootTable, sizes: ReadonlyMap<string, Size>): Size {
  let [depth, rolls, outcomes] = [0, 0, 0];
  for (const { lootTableId = '' } of table.entries) {
    const inner = sizes.get(lootTableId) ?? LEAF;
    depth = Math.max(depth, inner.depth);
    rolls = Math.max(rolls, inner.rolls);
    outcomes += inner.outcomes;
  }
  // With pity, a draw also rolls the entry that it would give at the end of a run.
  return { depth: depth + 1, rolls: (table.rolls + (table.pity ? 1 : 0)) * (rolls + 1), outcomes };
}

function excessOf({ depth, rolls, outcomes }: Size): string | undefined {
  if (depth > MAX_DEPTH) return `Tables may be nested ${MAX_DEPTH} deep at most.`;
  if (rolls > MAX_ROLLS)
    return `With its nested tables a draw may roll ${rolls} entries, and the most is ${MAX_ROLLS}.`;
  if (depth === 1 || outcomes <= MAX_OUTCOMES) return undefined;
  return `With its nested tables it has ${outcomes} outcomes, and the most is ${MAX_OUTCOMES}.`;
}

const boundedNesting: LintPass = ({ lootTables }, report) => {
  for (const cycle of findCycles(new Map(lootTables.map((table) => [table.id, [...new Set(nestedIn(table))]])))) {
    report('lootTables', cycle[0]!, ['entries'], `These tables draw from each other in a cycle: ${spell(cycle)}.`);
  }
  // Each round measures the tables whose nested ones are measured and sound, so only the innermost fault is reported.
  const sizes = new Map<string, Size>();
  let waiting = lootTables;
  for (let depth = 1; depth <= MAX_DEPTH + 1; depth++) {
    const ready = new Set(waiting.filter((table) => nestedIn(table).every((id) => sizes.has(id))));
    waiting = waiting.filter((table) => !ready.has(table));
    for (const table of ready) {
      const size = sizeOf(table, sizes);
      const excess = excessOf(size);
      if (excess) report('lootTables', table.id, ['entries'], excess);
      else sizes.set(table.id, isListedInPlace(table) ? size : { ...size, outcomes: 1 });
    }
  }
};

const pityHasEntries: LintPass = ({ lootTables }, report, known) => {
  for (const { id, pity, entries } of lootTables) {
    const tags = new Set(entries.flatMap(({ tag }) => tag ?? []));
    if (!pity || tags.has(pity.tag)) continue;
    const advice = known.suggest(pity.tag, tags) || ' For a nested table, put the tag on the entry that names it.';
    report('lootTables', id, ['pity', 'tag'], `No entry of this table has the tag "${pity.tag}".${advice}`);
  }
};

const threeToChooseFrom: LintPass = (pack, report) => {
  const small = pack.lootTables.filter(({ entries }) => entries.length < 3);
  if (small.length === 0) return;
  const chosen = new Set<unknown>();
  const everything = [pack.settings, ...kindsIn(pack).map((kind) => entriesIn(pack, kind))];
  visitObjects(everything, ({ choiceTableId }) => chosen.add(choiceTableId));
  for (const { id } of small) {
    if (chosen.has(id)) report('lootTables', id, ['entries'], 'A choice needs three entries or more.');
  }
};

export const LOOT_PASSES = [boundedNesting, pityHasEntries, threeToChooseFrom];
