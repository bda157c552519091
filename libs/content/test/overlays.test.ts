import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { z } from 'zod';
import { buildPack, canRunTogether, changesRules, derivePack } from '#content';
import { readPack, STANDARD_FORMAT } from '../../../test/support/packs.js';
import { fields } from '../src/fields.js';
import { coverPairs } from '../src/overlays/exclusion.js';
import { diff, findConflict, merge } from '../src/overlays/merge.js';
import { packWith } from './design/support.js';
import { folderOf, linesOf } from './files/support.js';

const { stages, pipelines } = packWith({});
const BASE = {
  'stages/all.yaml': stringify(stages),
  'pipelines/all.yaml': stringify(pipelines),
  'relics/all.yaml': '{ id: pike, name: Pike, sellsFor: { gold: 1 } }',
  'encounters/all.yaml': `
    - { id: gate, name: Gate, cost: { gold: 5 }, team: { units: [{ relicId: pike }] } }
    - { id: ford, name: Ford, team: { units: [{ relicId: pike }] } }
    - { id: cave, name: Cave, team: { units: [{ relicId: pike }] } }`,
  'campaigns/all.yaml': '{ id: road, name: Road, encounterIds: [gate] }',
  'locales/de.yaml': '{ id: de, texts: { encounters.cave: { name: Höhle } } }',
  'experiments/all.yaml': '{ id: price, arms: [{ id: low }, { id: high }] }',
  'shops/all.yaml': `
    id: market
    name: Market
    offers:
      - { id: alms, name: Alms, price: {}, rewards: { gold: 5 }, limit: 1 }
      - { id: pike, name: Pike, price: { gold: 50 }, rewards: { 'relic:pike': 1 }, limit: 2 }`,
};

const raids = {
  folder: 'bosses',
  shared: true,
  schema: z.strictObject({ id: z.string(), encounterId: fields.ref('encounters') }),
};
const format = { ...STANDARD_FORMAT, kinds: { ...STANDARD_FORMAT.kinds, bosses: raids } };

const filesOf = (overlays, more = {}) =>
  folderOf({
    ...BASE,
    ...more,
    ...Object.fromEntries(
      Object.entries(overlays).map(([id, text]) => [`overlays/${id}.yaml`, `id: ${id}\n${String(text)}`]),
    ),
  });
const read = (overlays, more?) => readPack(filesOf(overlays, more), format);
function problemsOf(overlays, more?) {
  const folder = filesOf(overlays, more);
  return linesOf(folder, readPack(folder, format));
}
const offers = (text) => `patch: { shops: [{ id: market, offers: [${text}] }] }`;

describe('patches', () => {
  test('add, change and remove entries, offers and settings, and leave the pack as it was', async () => {
    const { pack } = await read({
      fair: `patch:
  settings: { rosterSize: 30, world: { secondsPerTile: 1 } }
  encounters: [{ id: cave, remove: true }, { id: gate, cost: { gold: null } }]
  shops:
    - id: market
      offers:
        - { id: alms, remove: true }
        - { id: pike, limit: null, price: { gold: 40 } }
        - { id: cake, name: Cake, price: { gold: 9 }, rewards: { gold: 1 } }`,
    });
    const derived = derivePack(pack, [0], format);
    expect(derived.settings).toMatchObject({ rosterSize: 30, world: { secondsPerTile: 1, side: 500 } });
    expect(derived.encounters.map(({ id, cost }) => [id, cost])).toEqual([
      ['ford', {}],
      ['gate', {}],
    ]);
    expect(derived.shops[0].offers.map(({ id, price, limit }) => [id, price, limit])).toEqual([
      ['pike', { gold: 40 }, undefined],
      ['cake', { gold: 9 }, undefined],
    ]);
    expect({ ...pack, overlays: [] }).toEqual((await read({})).pack);
    expect(changesRules(pack.overlays[0])).toBe(false);
  });

  test('what guilds can own outlasts its overlay, but cannot be bought then', async () => {
    const { pack } = await read({
      fair: `requires: clears > 0
patch:
  vessels: [{ id: jester, name: Jester, cost: { gold: 5 } }]
  relics: [{ id: torch, name: Torch }]`,
    });
    expect(pack.relics.map(({ id }) => id)).toEqual(['pike', 'torch']);
    expect([pack, derivePack(pack, [0], format)].map(({ vessels }) => vessels[0].cost)).toEqual([
      undefined,
      { gold: 5 },
    ]);
    expect(changesRules(pack.overlays[0])).toBe(false);
  });

  test('an entry that only an overlay uses is not unused, and a slip in a patch is warned of there', async () => {
    const table = { 'loot_tables/all.yaml': '{ id: box, entries: [{ rewards: { gold: 1 } }] }' };
    const lines = async (overlays) =>
      (await read(overlays, table)).warnings
        .filter(({ file }) => /overlays|loot_tables/.test(file))
        .map(({ file, line, message }) => `${file.split('/').at(-2)}:${line} ${message}`);
    expect(await lines({ sale: offers('{ id: pike, limit: 2 }') })).toEqual([
      'loot_tables:1 Nothing draws from this table.',
      'overlays:2 It changes nothing.',
    ]);
    expect(await lines({ sale: offers('{ id: pike, lootTableId: box }') })).toEqual([]);
    expect(await lines({ sale: offers('{ id: alms, limit: null, lootTableId: box }') })).toEqual([
      expect.stringMatching(/^overlays:2 .*"limit"/),
    ]);
  });

  function entries(depth) {
    const numbers = [fc.nat(2), fc.array(fc.nat(2), { maxLength: 2 })];
    const inner = depth > 0 ? entries(depth - 1) : undefined;
    const listOf = (parts) => parts.map((part, place) => ({ id: 'ab'[place], ...part }));
    const value = fc.oneof(...numbers, ...(inner ? [inner, fc.array(inner, { maxLength: 2 }).map(listOf)] : []));
    return fc.record({ x: value, y: value }, { requiredKeys: [], noNullPrototype: true });
  }
  const entry = entries(2);
  const sorted = (value) =>
    JSON.parse(JSON.stringify(value), (_, part) =>
      part?.[0]?.id ? part.toSorted((a, b) => (a.id < b.id ? -1 : 1)) : part,
    );

  test('a difference, merged back, gives what it was taken from', () => {
    const property = fc.property(entry, entry, (before, after) => {
      expect(sorted(merge(before, diff(before, after) ?? {}))).toEqual(sorted(after));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('patches that do not conflict give the same in either order', () => {
    const property = fc.property(entry, entry, entry, (base, a, b) => {
      const [one, other] = [diff(base, merge(base, a)) ?? {}, diff(base, merge(base, b)) ?? {}];
      if (findConflict(base, one, other)) return;
      expect(sorted(merge(merge(base, one), other))).toEqual(sorted(merge(merge(base, other), one)));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test.each([
  [
    'patch:\n  shops:\n    - id: market\n      offers:\n        - id: pike\n          price: { gemz: 1 }',
    '7:26: There is no currency "gemz"',
  ],
  ['patch:\n  shops:\n    - id: market\n      slotz: 1', '5:7: There is no field "slotz" here. Did you mean "slots"?'],
  ['patch:\n  encounters:\n    - { id: gaet, name: Gate }', '4:7: The field "team" is missing.'],
  [
    'patch:\n  relics:\n    - id: torch\n      name: Torch\n      abilityIds: [burn]',
    '6:20: There is no ability "burn"',
  ],
  ['patch:\n  settings:\n    rosterSize: many', '4:17: '],
  ['patch:\n  loot_tables: []', '3:3: A pack has no kind "loot_tables". Did you mean "lootTables"?'],
  ['patch:\n  shops: { market: {} }', '3:3: Write a list of entries here'],
  ['patch:\n  shops: [{ name: Stall }]', '3:11: Each entry of a patch needs an "id".'],
  [
    'patch:\n  encounters:\n    - { id: gate, remove: true }',
    '4:7: With this overlay, at campaigns.road.encounterIds.0: There is no encounter "gate"',
  ],
  [offers('{ id: almz, remove: true }'), 'There is no "almz" to remove. Did you mean "alms"?'],
  [offers('{ id: alms, limit: 2 }, { id: alms, limit: 3 }'), '"alms" is in this list twice.'],
  [offers('{ limit: 2 }'), 'This list merges by id'],
  ['patch: { currencies: [{ id: gold, remove: true }] }', 'cannot remove a currency'],
  ['patch: { overlays: [{ id: one }] }', 'No overlay can change the overlays'],
  ['patch: { experiments: [{ id: price }] }', 'No overlay can change the experiments'],
  ['requires: arms.price == "lo"\npatch: {}', '"lo"'],
  ['requires: clears > 0\npatch:\n  relics:\n    - id: pike\n      tags: [long]', '6:7: This is a rule of battles'],
  ['requires: clears > 0\npatch:\n  settings:\n    drawSeconds: 9', '5:18: This is a rule of battles'],
  ['requires: clears > 0\npatch: { settings: { arena: { ratingStake: 1 } } }', 'Guilds share "arena"'],
  [
    'requires: clears > 0\npatch: { currencies: [{ id: gold, name: Gold, plunderable: true }] }',
    'concerns other guilds',
  ],
  ['requires: clears > 0\npatch: { settings: { rosterSize: 3, lineupSize: 3 } }', 'Guilds share "lineupSize"'],
  ['requires: clears > 0\npatch: { bosses: [{ id: imp, encounterId: cave }] }', 'Guilds share the bosses, so'],
  ['requires: clears > 0\npatch: { encounters: [{ id: ford, cost: { gold: 1 } }] }', 'bosses, which use "ford"'],
])('a faulty overlay is refused at its own line: %j', async (text, expected) => {
  const lines = await problemsOf({ one: text }, { 'bosses/all.yaml': '{ id: ogre, encounterId: ford }' });
  expect(lines).toEqual([expect.stringContaining(expected)]);
  expect(lines[0]).toMatch(/^overlays\/one.yaml:/);
});

describe('overlays together', () => {
  const [cheap, dear] = [10, 90].map((gold) => offers(`{ id: pike, price: { gold: ${gold} } }`));

  test('may change one entry in different fields, or in the same way', async () => {
    const { pack } = await read({ a: cheap, b: offers('{ id: pike, limit: 7 }'), c: cheap });
    expect(derivePack(pack, [0, 1, 2], format).shops[0].offers[1]).toMatchObject({ price: { gold: 10 }, limit: 7 });
  });

  test('are refused if they set one value differently, unless no guild can have both', async () => {
    expect(await problemsOf({ a: cheap, b: dear })).toEqual([
      expect.stringMatching(
        /^overlays\/b.yaml:2:\d+: The overlay "a" sets shops.market.offers.pike.price.gold differently/,
      ),
    ]);
    const inArm = (arm, patch) => `requires: arms.price == '${arm}'\n${patch}`;
    expect(await problemsOf({ a: inArm('low', cheap), b: inArm('high', dear) })).toEqual([]);
  });

  test('are refused if one removes what another needs, and only those two are named', async () => {
    const needs = 'patch: { campaigns: [{ id: deep, name: Deep, encounterIds: [cave] }] }';
    const removes = 'patch: { encounters: [{ id: cave, remove: true }] }';
    expect(await problemsOf({ a: needs, b: cheap, c: removes })).toEqual([
      expect.stringMatching(/^overlays\/a.yaml:2:\d+: There is no encounter "cave".* the overlays "a" and "c"\./),
    ]);
    const [early, late] = ['endsAt', 'startsAt'].map((end) => `calendar: { ${end}: 2030-01-01 }\n`);
    expect(await problemsOf({ a: early + needs, b: cheap, c: late + removes })).toEqual([]);
  });

  test('may not define an id that outlasts them in two ways', async () => {
    const token = (name) => `requires: false\npatch: { currencies: [{ id: token, name: ${name} }] }`;
    expect(await problemsOf({ a: token('Token'), b: token('Token') })).toEqual([]);
    expect(await problemsOf({ a: token('Token'), b: token('Coin') })).toEqual([
      expect.stringContaining('defines "token" differently'),
    ]);
  });

  const weekend = '{ cron: "0 18 * * FRI", until: "0 4 * * MON", timeZone: Europe/Berlin }';
  test.each([
    ['requires: clears < 5', 'requires: 5 <= clears', false],
    ['requires: clears <= 5', 'requires: clears >= 5', true],
    ['requires: cleared.gate && clears > 1', 'requires: "!cleared.gate"', false],
    ['requires: cleared.gate || clears > 1', 'requires: "!cleared.gate"', true],
    ['requires: "!(clears > 3 || cleared.gate)"', 'requires: clears == 4', false],
    ['requires: arms.price != "low"', 'requires: arms.price != "high"', true],
    ['requires: clears < 5', 'requires: age_days > 5', true],
    [
      `calendar: ${weekend}`,
      'calendar: { cron: "0 4 * * MON", until: "0 18 * * FRI", timeZone: Europe/Berlin }',
      false,
    ],
    // In summer, 17:00 in UTC is 19:00 in Berlin.
    [`calendar: ${weekend}`, 'calendar: { cron: "0 4 * * MON", until: "0 17 * * FRI", timeZone: UTC }', true],
    [`calendar: ${weekend}`, 'calendar: { startsAt: "2040-01-03", endsAt: "2040-01-05", timeZone: UTC }', false],
    [`calendar: ${weekend}`, 'calendar: { startsAt: "2040-01-03", endsAt: "2040-01-08", timeZone: UTC }', true],
  ])('%s with %s: %s', (one, other, expected) => {
    expect([canRunTogether(parse(one), parse(other)), canRunTogether(parse(other), parse(one))]).toEqual([
      expected,
      expected,
    ]);
  });

  test('groups hold every pair that gets along, and no other', () => {
    const items = [0, 1, 2, 3, 4, 5, 6];
    const property = fc.property(fc.array(fc.tuple(fc.nat(6), fc.nat(6))), (feuds) => {
      const getAlong = (a, b) => !feuds.some((feud) => feud.includes(a) && feud.includes(b));
      const groups = coverPairs(items, getAlong);
      const pairs = items.flatMap((a) => items.slice(a + 1).map((b) => [a, b]));
      const grouped = pairs.map(([a, b]) => groups.some((group) => group.includes(a) && group.includes(b)));
      expect(grouped).toEqual(pairs.map(([a, b]) => getAlong(a, b)));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test('a hundred that can all run together take one further check, and one more is refused', () => {
    const overlays = Array.from({ length: 101 }, (_, n) => ({
      id: `o${n}`,
      requires: `clears > ${n}`,
      patch: { shops: [{ id: `s${n}`, name: 'Stall', offers: [] }] },
    }));
    let checks = 0;
    expect(buildPack({ overlays: overlays.slice(1) }, () => checks++).problems).toEqual([]);
    expect(checks).toBe(102);
    expect(buildPack({ overlays }).problems).toMatchObject([{ message: 'A pack may have 100 overlays at most.' }]);
  });
});
