import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { buildPack } from '../../src/overlays/build.js';
import { entry, mistakes, packWith, sound } from './support.js';

const GOLD = '{ rewards: { gold: 1 } }';
const table = (id, fields) => parse(`{ id: ${id}, ${fields} }`);
/** The arena draws from the table `t0`. */
const loot = (...lootTables) => ({ lootTables, settings: 'arena: { lootTableId: t0 }' });
/** Tables that each nest the next, in that many entries. */
const chain = (length, fields = '', width = 1) =>
  loot(
    ...Array.from({ length }, (_, n) => {
      const one = n + 1 < length ? `{ lootTableId: t${n + 1} }` : GOLD;
      return table(`t${n}`, `entries: [${Array(width).fill(one).join()}], ${fields}`);
    }),
  );

mistakes([
  [
    'problem t0.entries … in a cycle: t0 → t0',
    loot(table('t0', 'entries: [{ lootTableId: t0 }, { lootTableId: t0 }]')),
  ],
  [
    'problem t0.entries … in a cycle: t0 → t1 → t0',
    loot(table('t0', 'entries: [{ lootTableId: t1 }]'), table('t1', 'entries: [{ lootTableId: t0 }]')),
  ],
  ['problem t0.entries … 8 deep at most', chain(9)],
  ['problem t91.entries … 8 deep at most', chain(100)],
  ['problem t0.entries … may roll 1110 entries', chain(3, 'rolls: 10')],
  ['problem t0.entries … has 10648 outcomes', chain(3, '', 22)],
  ['problem t0.entries.0.lootTableId … no loot table "t1"', loot(table('t0', 'entries: [{ lootTableId: t1 }]'))],
  [
    'problem t0.pity.tag … Did you mean "epic"?',
    loot(table('t0', 'pity: { tag: epik, within: 5 }, entries: [{ tag: epic, rewards: { gold: 1 } }]')),
  ],
  [
    'warning t0.entries.1.lootTableId … own entries',
    loot(
      table('t0', 'pity: { tag: epic, within: 5 }, entries: [{ tag: epic }, { lootTableId: t1 }]'),
      table('t1', 'entries: [{ tag: epic, rewards: { gold: 1 } }]'),
    ),
  ],
  [
    'problem t0.entries … three entries',
    { ...chain(1), settings: 'arena: { seasonRewards: [{ upToRank: 1, choiceTableId: t0 }] }' },
  ],
  [
    'warning settings.arena.seasonRewards.0 … gives nothing',
    { settings: 'arena: { seasonRewards: [{ upToRank: 1 }] }' },
  ],
  ['problem settings.arena.cost.vessel:ann … no vessel "ann"', { settings: "arena: { cost: { 'vessel:ann': 1 } }" }],
  [
    'problem ann.duplicateRewards.vessel:ann … cannot turn into a vessel',
    { vessels: [entry('ann', "duplicateRewards: { 'vessel:ann': 1 }")] },
  ],
  [
    'warning market.offers.0.price … get rich',
    {
      shops: [entry('market', 'offers: [{ id: box, name: Box, price: { gold: 20 }, lootTableId: t0 }]')],
      lootTables: [
        table('t0', 'pity: { tag: epic, within: 4 }, entries: [{ weight: 99 }, { tag: epic, rewards: { gold: 100 } }]'),
      ],
    },
  ],
  [
    'warning chief.cost.vessel:ann … takes spare copies',
    {
      vessels: [entry('ann', 'duplicateRewards: { gold: 1 }')],
      guildmasters: [
        entry(
          'chief',
          "cost: { 'vessel:ann': 1 }, startingSet: { relicIds: [caster], vessels: [{ vesselId: ann, relicId: hero, x: 2, y: 0 }] }",
        ),
      ],
    },
  ],
  ['problem hero.rarity … under "rarities" in pack.yaml', { relic: 'rarity: legendary' }],
  ['problem hero.rarity … no rarity "unique"', { relic: 'rarity: unique', settings: 'rarities: [R, SR]' }],
  ['problem settings.rarities … twice', { settings: 'rarities: [R, R]' }],
]);

sound([
  ['tables nested as deep as may be', chain(8)],
  ['many outcomes that the odds do not list', chain(3, 'secret: true', 22)],
]);

test("an entry without a rarity is common, or else of the pack's lowest", () => {
  const raritiesWith = (settings, rarity) => {
    const kinds = { vessels: [entry('ann')], items: [entry('hat', `rarity: ${rarity}`)], artifacts: [entry('flag')] };
    const { pack } = buildPack(packWith({ settings, ...kinds }));
    return [pack.relics, pack.vessels, pack.items, pack.artifacts].map(([{ rarity }]) => rarity);
  };
  expect(raritiesWith('', 'unique')).toEqual(['common', 'common', 'unique', 'common']);
  expect(raritiesWith('rarities: [R, SR, SSR]', 'SSR')).toEqual(['R', 'R', 'SSR', 'R']);
});
