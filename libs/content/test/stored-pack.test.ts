// `0.1.0-pack` is a folder with one of everything, and `0.1.0-pack.json` is what Guildhall 0.1.0 stored for it.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import microdiff from 'microdiff';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import {
  hashPack,
  isSameSource,
  KINDS,
  PACK_FORMAT,
  parseStoredPack,
  readPack,
  serializePack,
  STARTER_PACK,
} from '#content';
import { STANDARD_FORMAT } from '../../../test/support/packs.js';

const FROZEN = fileURLToPath(new URL('../../../test/stored-data/0.1.0-pack', import.meta.url));
const original = JSON.parse(readFileSync(`${FROZEN}.json`, 'utf8')).pack;
const stored = JSON.stringify(original);
const folder = await readPack(FROZEN);

/** Where a release of 0.1.0 differs, on purpose, from the same folder built today: one line for each kept value. */
const KEPT_BEHAVIOUR = [
  'currencies.1.plunderable: true',
  'currencies.2.plunderable: true',
  'lootTables.0.secret: true',
];

const edited = (value, edit) => {
  const copy = structuredClone(value);
  edit(copy);
  return copy;
};

describe('a pack that 0.1.0 stored', () => {
  test('loses and changes no value as it opens', () => {
    const opened = parseStoredPack(stored);
    expect(opened.settings).toMatchObject(original.settings);
    for (const [kind, entries] of Object.entries(original).filter(([key]) => key !== 'settings')) {
      for (const entry of entries) expect(opened[kind].find(({ id }) => id === entry.id)).toMatchObject(entry);
    }
  });

  // If this fails, a default has changed, or is set by code that stored packs do not pass: a schema's `.default()` and
  // `addBuiltIns` reach them. For anything else, add a step to `src/stored/upgrades.ts`.
  test('opens as its folder builds today, but for the behaviour that it keeps', () => {
    const differences = microdiff(JSON.parse(JSON.stringify(folder.pack)), parseStoredPack(stored));
    expect(differences.map(({ path, value }) => `${path.join('.')}: ${JSON.stringify(value)}`)).toEqual(KEPT_BEHAVIOUR);
  });

  test('is known to come from its unchanged folder, and from no edited one', () => {
    expect(isSameSource(stored, folder)).toBe(true);
    const edits = [
      (pack) => pack.settings.rosterSize++,
      (pack) => pack.locales.pop(),
      (pack) => delete pack.vessels[0].cost,
    ];
    for (const edit of edits) expect(isSameSource(stored, { ...folder, pack: edited(folder.pack, edit) })).toBe(false);
  });
});

test("today's packs come back as they were stored", async () => {
  for (const directory of [FROZEN, STARTER_PACK, `${STARTER_PACK}/../tactics`]) {
    const { pack } = await readPack(directory, STANDARD_FORMAT);
    expect(parseStoredPack(serializePack(pack, STANDARD_FORMAT), STANDARD_FORMAT)).toEqual(pack);
  }
});

test('defaults are filled at any depth, and nothing is checked', () => {
  const old = edited(original, (pack) => {
    delete pack.settings.world.siegeSeconds;
    delete pack.settings.alliances;
    delete pack.abilities[0].zone.around;
    delete pack.abilities[0].actions[1].to.includeSelf;
    delete pack.effects[0].components[16].actions[0].to;
    delete pack.grids[0].legend['~'].magic;
    delete pack.pools;
    pack.attributes = pack.attributes.filter(({ id }) => id !== 'max_health');
  });
  const whole = parseStoredPack(stored);
  expect(parseStoredPack(JSON.stringify(old))).toEqual({
    ...whole,
    pools: whole.pools.filter(({ id }) => id !== 'arrows'),
  });

  const unsound = { type: 'apply_effect', effectId: 'missing', stacks: 1e9, dropped: true };
  const lax = edited(original, (pack) => (pack.abilities[0].actions = [unsound]));
  expect(parseStoredPack(JSON.stringify(lax)).abilities[0].actions).toMatchObject([{ ...unsound, to: 'target' }]);
});

describe("a plugin's kind", () => {
  const well = z.strictObject({ id: z.string(), depth: z.int().default(3) });
  const withWells = { ...PACK_FORMAT, kinds: { ...KINDS, wells: { schema: well } } };
  const having = (...wells) => ({ pack: { ...folder.pack, wells }, written: { ...folder.written, wells } });

  test('is empty in older releases, and changes nothing until it has entries', () => {
    expect(parseStoredPack(stored, withWells).wells).toEqual([]);
    expect(hashPack(having().pack)).toBe(folder.hash);
    expect(isSameSource(stored, having(), withWells)).toBe(true);
    expect(isSameSource(stored, having({ id: 'old', depth: 3 }), withWells)).toBe(false);
  });

  test('gains its defaults, and is kept when the plugin is taken away', () => {
    const json = serializePack(having({ id: 'old' }).pack);
    expect(parseStoredPack(json, withWells).wells).toEqual([{ id: 'old', depth: 3 }]);
    expect(parseStoredPack(json).wells).toEqual([{ id: 'old' }]);
    expect(isSameSource(json, folder)).toBe(true);
  });
});

describe('a later format, in which items no longer rust by default', () => {
  const later = {
    ...PACK_FORMAT,
    kinds: { ...KINDS, items: { schema: KINDS.items.schema.extend({ rusts: z.boolean().default(false) }) } },
    upgrades: [...PACK_FORMAT.upgrades, { keepBehaviour: (pack) => pack.items.forEach((item) => (item.rusts = true)) }],
  };
  const pack = edited(folder.pack, ({ items }) => (items[0].rusts = false));

  test('keeps the behaviour of older releases alone', () => {
    expect(parseStoredPack(stored, later).items[0].rusts).toBe(true);
    expect(parseStoredPack(serializePack(pack, later), later).items[0].rusts).toBe(false);
  });

  test('tells an unchanged folder from one that asks for the new default', () => {
    expect(isSameSource(stored, { ...folder, pack }, later)).toBe(true);
    const written = edited(folder.written, ({ items }) => (items[0].rusts = false));
    expect(isSameSource(stored, { pack, written }, later)).toBe(false);
  });

  test('is refused by name before the upgrade', () => {
    expect(() => parseStoredPack(serializePack(pack, later))).toThrow('A newer Guildhall stored this release');
  });
});
