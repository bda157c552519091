import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { STARTER_PACK } from '#content';
import { folderOf } from '../files/support.js';
import { entry, findingsOf, mistakes, sound } from './support.js';
import { readPack } from '../../../../test/support/packs.js';

const encounter = (team, more = '') => ({ encounters: [entry('yard', `team: { ${team} }, ${more}`)] });
const UNITS = 'units: [{ relicId: hero }]';
const shop = (offer, more = '') => ({ shops: [entry('market', `offers: [{ id: o, name: O, ${offer} }], ${more}`)] });
const stage = (fields) => ({
  stages: [{ id: 'dodge', type: 'boolean', formula: 'random() < 0.1', ...fields }],
  pipelines: [{ id: 'risky', stages: ['dodge', 'damage'] }],
});
const guild = (more = '', place = ', x: 2, y: 0') => ({
  vessels: [entry('ann')],
  guildmasters: [
    entry(
      'chief',
      `startingSet: { wallet: { gold: 9 }, relicIds: [caster], vessels: [{ vesselId: ann, relicId: hero${place} }] }, ${more}`,
    ),
  ],
});

mistakes([
  ['warning lost.id … Nothing applies', { effects: [entry('lost', 'tags: [lost]')] }],
  [
    'warning lost.id … Nothing applies',
    {
      effects: [
        entry('lost', 'components: [{ type: reactive, on: kill, actions: [{ type: apply_effect, effectId: lost }] }]'),
      ],
    },
  ],
  ['warning skill.id … No unit has this ability', { relic: 'abilityIds: []' }],
  ['warning lost.id … No pipeline runs', { stages: [{ id: 'lost', type: 'value', formula: 1 }] }],
  ['warning lost.id … puts this surface', { surfaces: [entry('lost')] }],
  ['warning lost.id … Nothing draws', { lootTables: [{ id: 'lost', entries: [{ rewards: { gold: 1 } }] }] }],
  ['warning lost.id … No guild can get this relic', { ...guild(), relics: [entry('lost')] }],
  ['warning lost.id … No guild can get this item', { ...guild(), items: [entry('lost')] }],
  ['warning lost.id … no vessel is born with it', { ...guild(), perks: [entry('lost')] }],

  ['warning chief.startingSet.vessels … no lineup', guild('', '')],
  ['warning chief.spellSlots … none of its spells', guild('spells: [{ abilityId: hex }], spellSlots: 0')],
  [
    'warning chief.spells.0.abilityId … begin with 0',
    { ...guild('spells: [{ abilityId: skill }]'), relic: 'abilityIds: []', ability: 'costs: { resource: 5 }' },
  ],
  [
    'warning mages.tiers.0.count … "lineupSize" is 4',
    { ...guild(), traits: [entry('mages', 'tag: mage, tiers: [{ count: 6, modifiers: { size: 1 } }]')] },
  ],
  [
    'warning yard.team.units.1.x … already stands',
    encounter('units: [{ relicId: hero, x: 2, y: 0 }, { relicId: hero, x: 2, y: 0 }]'),
  ],
  ['warning yard.team.units.0.cell … no "gridId"', encounter('units: [{ relicId: hero, cell: { x: 1, y: 1 } }]')],
  [
    'warning yard.team.units.0.aiProfileId … takes the place',
    { ...encounter('units: [{ relicId: hero, ai: {}, aiProfileId: shy }]'), aiProfiles: [entry('shy')] },
  ],
  [
    'warning yard.team.units.0.itemIds.1 … slot "head"',
    { ...encounter('units: [{ relicId: hero, itemIds: [cap, cap] }]'), items: [entry('cap', 'slot: head')] },
  ],
  ['problem yard.team.spellIds.0 … no "guildmasterId"', encounter(`${UNITS}, spellIds: [hex]`)],
  [
    'problem yard.team.spellIds.0 … has no spell "hex"',
    { ...guild(), ...encounter(`${UNITS}, guildmasterId: chief, spellIds: [hex]`) },
  ],
  ['warning yard.team.waves.0.time … A battle ends', encounter(`${UNITS}, waves: [{ ${UNITS}, time: 3000 }]`)],
  [
    'warning yard.cost.energy … refills only to 5',
    {
      ...encounter(UNITS, 'cost: { energy: 6 }'),
      currencies: [entry('energy', 'refill: { everySeconds: 60, cap: 5 }')],
    },
  ],

  ['warning market.offers … sells nothing', { shops: [entry('market', 'offers: []')] }],
  ['warning market.offers.0 … gives nothing', shop('price: { gold: 5 }')],
  ['warning market.offers.0.price … It is free', shop('price: {}, rewards: { gold: 5 }')],
  [
    'warning market.offers.0.price … sells for more',
    { ...shop("price: { gold: 5 }, rewards: { 'relic:hero': 1 }"), relic: 'sellsFor: { gold: 6 }' },
  ],
  [
    'warning market.slots … No offer has a "weight"',
    shop("price: { gold: 5 }, rewards: { 'relic:hero': 1 }", 'slots: 2'),
  ],
  [
    'warning bag.entries … never gives',
    { ...encounter(UNITS, 'lootTableId: bag'), lootTables: [{ id: 'bag', entries: [{}] }] },
  ],
  [
    'warning settings.arena.seasonRewards.1.upToRank … Another tier',
    {
      settings:
        'arena: { seasonRewards: [{ upToRank: 1, rewards: { gold: 2 } }, { upToRank: 1, rewards: { gold: 1 } }] }',
    },
  ],
  ['warning settings.retired.0 … still defines', { settings: "retired: ['relic:hero']" }],

  ['warning dodge.stop_on_true … ends every hit', stage({ stop_on_true: true, stop_on_false: true })],
  ['warning dodge.terminate_outcome … never ends a hit', stage({ terminate_outcome: 'dodge' })],
  [
    'warning fire_armor.channel … Did you mean "fire"?',
    { damageTypes: [{ id: 'fire' }], attributes: [{ id: 'fire_armor', channel: 'fier', 'channel-role': 'resist' }] },
  ],
]);

sound([
  ['a pack for guilds', guild()],
  ['a relic for scenarios alone', { ...guild(), relics: [entry('dummy', 'playable: false')] }],
  ['a daily gift', shop('price: {}, rewards: { gold: 5 }, limit: 1')],
  ['a perk that is taught', { ...guild(), perks: [entry('keen', 'cost: { gold: 5 }')] }],
]);

test('a fault in one entry does not make what it names look unused', () => {
  expect(findingsOf({ relic: 'rarety: trash', ability: 'costs: { resource: 5 }' })).toEqual([
    expect.stringContaining('rarety'),
  ]);
});

const shipped = readdirSync(dirname(STARTER_PACK), { withFileTypes: true }).filter((found) => found.isDirectory());
test.each(shipped.map(({ name }) => name))('the shipped pack "%s" has no warning', async (name) => {
  expect((await readPack(join(dirname(STARTER_PACK), name))).warnings).toEqual([]);
});

test('a warning has its place, and is told beside the problems too', async () => {
  const files = { 'effects/a.yaml': 'id: a\nname: A\ntags: [a]\nduration: 3000' };
  const warnings = [{ file: expect.stringMatching(/a.yaml$/), line: 4, column: 11, message: expect.any(String) }];
  expect((await readPack(folderOf(files))).warnings).toEqual(warnings);
  await expect(readPack(folderOf({ ...files, 'relics/a.yaml': 'id: a' }))).rejects.toMatchObject({ warnings });
});
