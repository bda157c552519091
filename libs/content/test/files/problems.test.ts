import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBattle, STARTER_PACK } from '#content';
import { folderOf, linesOf, problemsOf } from './support.js';
import { readPack } from '../../../../test/support/packs.js';

const effect = (rest) => ({ 'effects/a.yaml': `id: a\nname: A\n${rest}` });

test.each([
  [effect('stackng: none'), /^effects\/a.yaml:3:1: .*"stackng".* Did you mean "stacking"\?$/],
  [effect('polarity: negativ'), /:3:11: .* Did you mean "negative"\?$/],
  [effect('components:\n  - { type: shield, amount: 1, shar: 1 }'), /:4:32: .* Did you mean "share"\?$/],
  [effect('components:\n  - type: sheild'), /:4:11: .* Did you mean "shield"\?$/],
  [effect('components:\n  - type: shield'), /:4:5: The field "amount" is missing/],
  [effect('tier: high'), /:3:7: .*tier/],
  [effect('duration: 1 + stack'), /:3:15: Unknown name "stack". Did you mean "stacks"\?$/],
  [effect('duration: "n = 1\\nn + stack"'), /:3:23: Unknown name/],
  [effect('duration: |- # stack\n  n = 1\n\n  n +   stack'), /:6:9: Unknown name/],
  [effect('duration: >\r\n  1 +\r\n  stack\r\n'), /:5:3: Unknown name/],
  [effect('components: [{ type: modify, modifiers: { size: 1 + stack } }]'), /:3:53: Unknown name/],
  [effect('duration: 25%'), /:3:14: A number has no "%". Write 0.25 for a share or a factor, or 25 for an attribute/],
  [effect('duration: 1 + time * 7.5%'), /A number has no "%". Write 0.075 /],
  [effect('tier: -30%'), /:3:7: A number has no "%". Write -0.3 /],
  [effect('duration: 0,5'), /Write decimals with a point: 0.5.$/],
  [effect('tier: 1,000'), /:3:7: A number has no comma. Write 1000, or 1.000 for a fraction.$/],
  [effect('components: [{ type: shield, share: 0,5, amount: 1 }]'), /:3:37: Write decimals with a point: 0.5.$/],
  [effect('components: [{ type: shield, amount: 0,5 * time }]'), /:3:38: Write decimals with a point.$/],
  [
    effect('components: [{ type: shield, amount: min(50, max(1,time)) + 1, share: 1 }]'),
    /:3:38: Inside { }, a comma ends a value. Put this formula in quotes: 'min\(50, max\(1,time\)\) \+ 1'.$/,
  ],
  [effect('duration: 1500ms'), /A time is a plain number of seconds. Write 1.5.$/],
  [effect('tier: "2"'), /:3:7: Write 2 without quotes.$/],
  [effect('perSource: yes'), /:3:12: Write true, without quotes.$/],
  [
    { 'pack.yaml': 'drawSeconds: 5000' },
    /:1:14: Times are in seconds, and 3600 at most. For 5000 milliseconds, write 5.$/,
  ],
  [{ 'ai_profiles/a.yaml': '{ id: a, name: A, finish: { below: 30 } }' }, /share, from 0 to 1. For 30%, write 0.3.$/],
  [
    {
      'relics/a.yaml': '{ id: a, name: A, rarety: trash }',
      'locales/de.yaml': '{ id: de, texts: { relics.a: { name: B } } }',
    },
    /^relics.*"rarety"/,
  ],
  [
    {
      'shops/a.yaml': '{ id: a, name: A, offers: [{ id: o, name: O }] }',
      'locales/de.yaml': '{ id: de, texts: { shops.a.o: { name: B } } }',
    },
    /^shops.*"price" is missing/,
  ],
  [effect('duration: 50% of time'), /A number has no "%". Write 0.5 /],
  [effect('tags: slow'), /:3:7: A list is needed here/],
  [effect('tier: self.size'), /:3:7: This takes a plain number, and no formula.$/],
  [effect('components: [{ type: shield, amount: time > 1 ? 1 : 2 }]'), /Invalid YAML: .* Put quotes around a formula/],
  [effect('components: [{ type: loan, pool: mana, value: 1 }]'), /no pool "mana". A relic's own pool is "resource"/],
  [effect('name: B'), /:3:1: The key "name" is written twice.$/],
  [effect('duration: time > 1 ? 1 : 2'), /:3:11: Invalid YAML: .* Put quotes around/],
  [effect('until:\n\ttrigger: kill'), /:4:1: Invalid YAML: .* Indent with spaces, not tabs.$/],
  [effect('tier:\u00A02\ntags: []'), /:3:1: Invalid YAML: .* no-break space/],
  [{ 'effects/a.yaml': '```yaml\nid: a\n```' }, /Take out the ``` lines.$/],
  [effect('duration: ! is_ally'), /:3:13: YAML reads a leading "!" as a tag/],
  [effect('tags: &tags []\ncomponents: *tgs'), /:4:13: .* Did you mean "tags"\?$/],
  [effect('tags: &loop [*loop]'), /:3:14: No anchor "&loop" is complete before this alias/],
  [effect('__proto__: { tier: 1 }'), /:3:1: "__proto__" cannot be a key.$/],
  [
    { 'effects/a.json': '{\n  "id": "a"\n  "name": "A"\n}' },
    /^effects\/a.json:3:3: Invalid JSON: comma expected at "name".$/,
  ],
  [{ 'effects/a.json': '{ /* c */ "id": "a", "name": "A", "teir": 1 }' }, /:1:35: .* Did you mean "tier"\?$/],
  [{ 'effects/a.yaml': Buffer.from('id: é', 'latin1') }, /not UTF-8/],
  [{ 'effects/a.yaml': Buffer.from('id: a', 'utf16le') }, /not UTF-8/],
  [
    { ...effect(''), 'effects/b.yaml': '\nid: a\nname: B' },
    /^effects\/b.yaml:2:5: .* The first is at effects\/a.yaml:1:1.$/,
  ],
  [{ 'attributes/a.yaml': 'luck: 5' }, /:1:1: "luck" needs fields below it/],
  [{ 'attributes/a.yaml': 'luck: { id: fate }' }, /:1:1: The key "luck" is the id here/],
  [{ 'pack.yaml': 'lineupSize: 0' }, /^pack.yaml:1:13: .*lineupSize/],
  [{ 'pack.json': '{}', 'pack.yaml': 'name: A' }, /^pack.yaml:1:1: A pack has one set of settings/],
  [{ 'efects/a.yaml': '' }, /^efects: .* Did you mean "effects"\?/],
  [{ 'relics.yaml': '' }, /Move this file into the folder "relics".$/],
  [{ 'relics/a.yaml.txt': '' }, /Take ".txt" off/],
  [{ 'notes.md': '' }, /This is not a pack/],
])('%j', async (files, problem) => expect(await problemsOf(files)).toEqual([expect.stringMatching(problem)]));

test('reports every file at once, and nothing that only follows from a syntax error', async () => {
  const problems = await problemsOf({
    'effects/a.yaml': 'id: a\nname: A\ntags: [x',
    'perks/p.yaml': '- { id: p, name: P, passiveIds: [a] }\n- { id: q, name: Q, passiveIds: [missing] }',
    'vessels/v.json': '{ "id": "v" }',
  });
  expect(problems.map((line) => line.split(': ')[0])).toEqual([
    'effects/a.yaml:3:9',
    'perks/p.yaml:2:34',
    'vessels/v.json:1:1',
  ]);
});

test('names a missing folder', async () => {
  await expect(readPack(join(folderOf({}), 'absent'))).rejects.toThrow('absent: There is no such file or folder.');
});

test('reads battle files in the same way', async () => {
  const { pack } = await readPack(STARTER_PACK);
  const team = { units: [{ relicId: pack.relics[0].id }] };
  const sound = JSON.stringify({ teams: [team, team] });
  const directory = folderOf({
    'sound.json': `\uFEFF${sound}\r\n`,
    'typo.yaml': `teams:\n  - ${JSON.stringify(team)}\n  - units:\n      - { relicId: ${pack.relics[0].id}x, X: 2 }`,
    'blank.yaml': '\n',
    'two.yaml': `${sound}\n---\n${sound}`,
  });
  const problems = (name) => linesOf(directory, readBattle(join(directory, name), pack));
  expect(await readBattle(join(directory, 'sound.json'), pack)).toEqual({ teams: [team, team] });
  expect(await problems('typo.yaml')).toEqual([
    expect.stringMatching(/^typo.yaml:4:20: There is no relic/),
    expect.stringContaining('Did you mean "x"?'),
  ]);
  expect(await problems('blank.yaml')).toEqual([expect.stringContaining('This file is empty')]);
  expect(await problems('two.yaml')).toEqual([expect.stringContaining('two.yaml:3:1: A file holds one battle')]);
});

test.each([
  ['ability.yaml', 'folder "abilities"'],
  ['lootTables.json', 'folder "loot_tables"'],
  ['settings.yaml', 'in pack.yaml'],
])('%s at the top of a pack is not skipped in silence', async (name, advice) => {
  const { warnings } = await readPack(folderOf({ 'pack.yaml': 'name: A', 'duel.yaml': '{}', [name]: '{}' }));
  expect(warnings).toMatchObject([{ message: expect.stringContaining(advice) }]);
});
