import fc from 'fast-check';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { KINDS } from '#content';
import { openDraw, openLoot, rollChoice, rollLoot } from '../src/rewards/loot.js';
import { oddsOf, pityOf } from '../src/rewards/odds.js';

function tablesOf(list) {
  const byId = new Map(list.map((table) => [table.id, KINDS.lootTables.schema.parse(table)]));
  return (id) => byId.get(id);
}

const tables = tablesOf(
  parse(`
- id: banner
  pity: { tag: epic, within: 10 }
  entries:
    - { weight: 80, rewards: { gold: 1 } }
    - { weight: 12, lootTableId: hidden }
    - { weight: 5, rewards: { token: 1 }, lootTableId: bag }
    - { weight: 2, tag: epic, lootTableId: epics }
    - { weight: 1, tag: epic, rewards: { crown: 1 } }
- id: epics
  pity: { tag: featured, within: 2 }
  entries: [{ weight: 3, rewards: { knight: 1 } }, { tag: featured, rewards: { queen: 1 } }]
- id: bag
  rolls: 3
  pity: { tag: rare, within: 4 }
  entries: [{ weight: 19, rewards: { stone: 1 } }, { tag: rare, rewards: { pearl: 1 } }]
- id: hidden
  secret: true
  pity: { tag: rare, within: 5 }
  entries: [{ weight: 9 }, { tag: rare, rewards: { map: 1 } }]
`),
);

/** What a client works out from the published odds: how much of each asset that many draws give. */
function expected(id, field, draws, totals = {}) {
  const table = tables(id);
  for (const line of oddsOf(tables, table)) {
    const times = draws * table.rolls * line[field];
    for (const [asset, amount] of Object.entries(line.rewards)) totals[asset] = (totals[asset] ?? 0) + times * amount;
    if (line.lootTableId) expected(line.lootTableId, field, times, totals);
  }
  return totals;
}

function drawn(draws, countsFor) {
  const random = seedrandom.alea('odds');
  const totals = {};
  for (let draw = 0; draw < draws; draw++) {
    const { goods } = openLoot(rollLoot(tables, 'banner', random), countsFor());
    for (const asset in goods) totals[asset] = (totals[asset] ?? 0) + goods[asset];
  }
  return totals;
}

/** The assets whose count is more than four standard deviations off. A stone comes with two others, which widens its own. */
const mismatches = (totals, wanted) =>
  Object.keys({ ...totals, ...wanted })
    .filter(
      (asset) =>
        !(Math.abs(totals[asset] - wanted[asset]) < 4 * Math.sqrt(wanted[asset] * (asset === 'stone' ? 3 : 1))),
    )
    .sort();

test('the published odds match a million draws, with pity and nesting', () => {
  const counts = {};
  const totals = drawn(1e6, () => counts);
  expect(mismatches(totals, expected('banner', 'chanceWithPity', 1e6))).toEqual([]);
  // The comparison is sharp enough to tell the two kinds of chance apart for every asset.
  expect(mismatches(totals, expected('banner', 'chance', 1e6))).toEqual(Object.keys(totals).sort());
});

test('the chance before pity is that of a guild that has never drawn', () => {
  const totals = drawn(100_000, () => ({}));
  expect(mismatches(totals, expected('banner', 'chance', 100_000))).toEqual([]);
});

test('odds list a nested table in place, unless it is secret or has several rolls', () => {
  const lines = oddsOf(tables, tables('banner'));
  expect(lines.map(({ rewards, tags, lootTableId }) => [rewards, tags, lootTableId])).toEqual([
    [{ gold: 1 }, [], undefined],
    [{}, [], 'hidden'],
    [{ token: 1 }, [], 'bag'],
    [{ knight: 1 }, ['epic'], undefined],
    [{ queen: 1 }, ['epic', 'featured'], undefined],
    [{ crown: 1 }, ['epic'], undefined],
  ]);
  const named = (withSecret) => pityOf(tables, 'banner', {}, withSecret).map(({ lootTableId }) => lootTableId);
  expect([named(false), named(true)]).toEqual([
    ['banner', 'bag', 'epics'],
    ['banner', 'hidden', 'bag', 'epics'],
  ]);
  expect(pityOf(tables, 'epics', { epics: 50 })).toEqual([
    { lootTableId: 'epics', tag: 'featured', within: 2, count: 1 },
  ]);
});

const anyTable = fc.record({
  rolls: fc.integer({ min: 1, max: 4 }),
  within: fc.integer({ min: 1, max: 12 }),
  weights: fc.array(fc.constantFrom(1e-9, 0.5, 1, 40, 1e9), { minLength: 3, maxLength: 5 }),
  tagged: fc.integer({ min: 1, max: 3 }),
});

const tableFrom = ({ rolls, within, weights, tagged }) =>
  tablesOf([
    {
      // Every object inherits this key, so it tries the counts too.
      id: 'constructor',
      rolls,
      pity: { tag: 'epic', within },
      entries: weights.map((weight, n) => ({ weight, rewards: { [`e${n}`]: 1 }, ...(n < tagged && { tag: 'epic' }) })),
    },
  ]);

test('no run of draws or choices without the tag reaches `within`, and the count is the length of the run', () => {
  const property = fc.property(
    anyTable,
    fc.array(fc.boolean(), { minLength: 30 }),
    fc.string(),
    (shape, steps, seed) => {
      const [tables, random, counts] = [tableFrom(shape), seedrandom.alea(seed), {}];
      let run = 0;
      for (const isChoice of steps) {
        const got = isChoice
          ? openDraw(rollChoice(tables, 'constructor', random), counts)
          : [openLoot(rollLoot(tables, 'constructor', random), counts)];
        const amounts = got.flatMap(({ goods }) => Object.entries(goods));
        if (isChoice) expect(new Set(amounts.map(([asset]) => asset)).size).toBe(3);
        else expect(amounts.reduce((total, [, amount]) => total + amount, 0)).toBe(shape.rolls);
        run = got.some(({ tags }) => tags?.includes('epic')) ? 0 : run + 1;
        expect(run).toBeLessThan(shape.within);
        expect(pityOf(tables, 'constructor', counts)[0].count).toBe(run);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('chances stay between 0 and 1 and add up to 1, however extreme the weights', () => {
  const property = fc.property(anyTable, (shape) => {
    const tables = tableFrom(shape);
    const lines = oddsOf(tables, tables('constructor'));
    for (const field of ['chance', 'chanceWithPity']) {
      expect(lines.every((line) => line[field] >= 0 && line[field] <= 1)).toBe(true);
      expect(lines.reduce((total, line) => total + line[field], 0)).toBeCloseTo(1, 6);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
