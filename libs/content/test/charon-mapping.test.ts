import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importCharon, readPack } from '#content';
import { compileRules, freezeInput, runBattle } from '#sim';
import { folderOf, linesOf } from './files/support.js';

const [TEXT, LOCALIZED, NUMBER, PICK, PICKS, DOCUMENT, DOCUMENTS, REFERENCE, REFERENCES] = [
  0, 1, 12, 18, 19, 22, 23, 28, 29,
];
const schema = (Name, fields) => ({
  Id: `schema-${Name}`,
  Name,
  Properties: Object.entries({ Id: TEXT, ...fields }).map(([field, type]) => {
    const [DataType, detail] = [type].flat();
    const more = DataType > PICKS ? { ReferenceType: { Id: `schema-${String(detail)}` } } : { Specification: detail };
    return { Name: field, DataType, DefaultValue: '1', ...more };
  }),
});
const BREEDS = [PICK, 'pick.Human=1&pick.WildBeast=2'];
const value = (Id, Value, Condition = null) => ({ Id: 9, Parameter: { Id }, Value, Condition });
const monster = (Id, Type, health) => ({ Id, Type, SecondType: null, Parameters: [value(2, health), value(8, 0.1)] });
const Collections = {
  Schema: [
    schema('Parameter', { Id: [PICK, 'pick.HitPoints=1&pick.MaxHitPoints=2&pick.Speed=4&pick.Dodge=8'] }),
    schema('ParameterValue', { Parameter: [REFERENCE, 'Parameter'], Value: NUMBER, Condition: TEXT }),
    schema('Armor', { HitPoints: NUMBER, Dodge: NUMBER }),
    schema('Weapon', { DamageFrom: NUMBER, DamageTo: NUMBER, Speed: NUMBER }),
    schema('Hero', {
      Name: LOCALIZED,
      Bio: LOCALIZED,
      Armors: [DOCUMENTS, 'Armor'],
      Weapons: [DOCUMENTS, 'Weapon'],
      Gift: [REFERENCE, 'Item'],
      Vows: [PICKS, 'pick.None=0&pick.Silence=1&pick.Poverty=2&pick.Fasting=4'],
    }),
    schema('Monster', { Type: BREEDS, SecondType: BREEDS, Parameters: [DOCUMENTS, 'ParameterValue'] }),
    schema('Item', { Name: LOCALIZED }),
    schema('Trinket', { Item: [DOCUMENT, 'Item'], Effects: [DOCUMENTS, 'ParameterValue'] }),
    schema('Party', { Monsters: [REFERENCES, 'Monster'] }),
  ],
  Parameter: [1, 2, 4, 8].map((Id) => ({ Id })),
  Hero: [
    {
      Id: 'OldMonk',
      Name: { notes: 'Rename', en: 'Old Monk' },
      Armors: [{ Id: 'Robe', HitPoints: '30', Dodge: 0.05 }],
      Weapons: [{ Id: 'Staff', DamageFrom: 4, DamageTo: 7, Speed: 3 }],
      Gift: { Id: 'Bead' },
      Vows: 5,
    },
  ],
  Monster: [monster('CaveRat', 2, 11), monster('Thug', 1, 200)],
  Trinket: [
    { Id: 'Bead', Item: { Id: 'Bead', Name: { en: 'Lucky Bead' } }, Effects: [value(4, 1), value(8, 1, 'Dark')] },
  ],
  Party: [{ Id: 'Ambush', Monsters: [{ Id: 'CaveRat' }, 'Thug'] }],
};
const MANUAL = /```yaml\n([^`]*)/.exec(readFileSync(new URL('../../../docs/charon.md', import.meta.url), 'utf8'))[1];
const withHero = (line) => MANUAL.replace('description: Bio', line);

function importing(mapping?: string, files = {}) {
  const home = folderOf({ 'game.gdjs': JSON.stringify({ Collections }), 'map.yaml': mapping ?? '', ...files });
  const out = join(home, 'pack');
  const run = () => importCharon(join(home, 'game.gdjs'), out, mapping && join(home, 'map.yaml'));
  return { home, out, run, read: async () => ({ report: await run(), ...(await readPack(out)) }) };
}

test("with the manual's mapping, heroes and monsters fight by their own numbers", async () => {
  const { pack, report } = await importing(MANUAL).read();
  expect(report).toMatchObject({ skipped: [], unusedCollections: [{ name: 'Party', documents: 1 }] });
  expect(report.imported).toEqual({ attributes: 2, relics: 3, items: 1 });
  expect(report.notes).toContainEqual({ collection: 'Hero', note: 'These fields were not used: Gift, Vows.' });
  expect(pack.relics).toMatchObject([
    { id: 'cave-rat', tags: ['wild_beast'], attributes: { max_health: 11, dodge: 0.1, attack_damage: 4 } },
    { id: 'old-monk', name: 'Old Monk', attributes: { max_health: 30, attack_damage: 5.5, speed: 3 } },
    { id: 'thug', tags: ['human'] },
  ]);
  expect(pack.items.map(({ name, modifiers }) => [name, modifiers])).toEqual([['Lucky Bead', { speed: { flat: 1 } }]]);
  const rules = compileRules(pack);
  const against = (foe) =>
    freezeInput(rules, { teams: ['old-monk', foe].map((relicId) => ({ units: [{ relicId }] })) });
  expect(['cave-rat', 'thug'].map((foe) => runBattle(rules, against(foe), '1').winner)).toEqual(['a', 'b']);
});

test.each([
  ['tags: Vows', { tags: ['silence', 'fasting'] }],
  ['description: Gift.Name', { description: 'Lucky Bead' }],
  ['attack.kind: { constant: ranged }', { attack: { kind: 'ranged' } }],
  ['rarity: { from: Gift, values: { Bead: unique } }', { rarity: 'unique' }],
  ['attributes.lifesteal: max(1, Armors[0].Dodge * 140)', { attributes: { lifesteal: 7 } }],
])('the line "%s"', async (line, fields) => {
  expect((await importing(withHero(line)).read()).pack.relics[1]).toMatchObject(fields);
});

test('a list of references becomes a team', async () => {
  const party = '  Party: { kind: encounters, fields: { team.units: { each: Monsters, fields: { relicId: Id } } } }';
  const { pack } = await importing(MANUAL + party).read();
  expect(pack.encounters[0].team.units).toEqual([{ relicId: 'cave-rat' }, { relicId: 'thug' }]);
});

test.each([
  [undefined, /nothing to import.* --mapping.*Hero \(1\)/],
  [withHero('description: Boi'), /^map.yaml:9:20: Hero has no field "Boi". Did you mean "Bio"\?/],
  [withHero('descripton: Bio'), /^map.yaml:9:\d+: .* Did you mean "description"\?/],
  [withHero('attributes.size: Armors.Dodge * 2'), /needs one number/],
  [withHero('attributes.size: Armors[0].Dodge *'), /^map.yaml:9:24: /],
  [withHero('description: Bio[0]'), /is not a list/],
  [withHero('attributes.size: Armors[1].Dodge * 2'), /No document of Hero converts.* has no Armors\[1\].Dodge/],
  [withHero('attributes.luck: 1'), /No document of Hero converts.* no attribute "luck"/],
  [MANUAL.replace('Hero:', 'Heros:'), /^map.yaml:6:3: .* Did you mean "Hero"\?/],
  [MANUAL.replace('items', 'itms'), /Did you mean "items"\?/],
  [MANUAL.replace('collections', 'colections'), /Did you mean "collections"\?/],
])('mapping %# is refused, and nothing is written', async (mapping, problem) => {
  const { home, out, run } = importing(mapping);
  expect((await linesOf(home, run())).join('')).toMatch(problem);
  expect(existsSync(out)).toBe(false);
});

test("the pack's own entries are kept and can be named, and a second import drops what the first wrote", async () => {
  const { home, read } = importing(withHero('passiveIds: { constant: calm }'), {
    'pack/attributes/a.csv': 'id,max\ndodge,0.5',
    'pack/effects/a.yaml': '{ id: calm, name: Calm }',
    'pack/relics/a.yaml': '{ id: thug, name: Mine }',
  });
  const { pack, report } = await read();
  expect(report.skipped).toEqual([{ collection: 'Monster', id: 'Thug', reason: expect.stringContaining('twice') }]);
  expect([pack.attributes.find(({ id }) => id === 'dodge').max, pack.relics[1].passiveIds]).toEqual([0.5, ['calm']]);
  writeFileSync(join(home, 'map.yaml'), MANUAL.replace(/ {2}Trinket:[^]*/, ''));
  expect((await read()).pack.items).toEqual([]);
});
