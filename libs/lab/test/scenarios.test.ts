import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectationsOf } from '../src/scenarios/expectations.js';
import { readBattle, readScenarios, STARTER_PACK } from '#content';
import { readTestedPack } from '#lab';
import { folderOf, linesOf } from '../../content/test/files/support.js';
import { readPack, STANDARD_FORMAT } from '../../../test/support/packs.js';

// The archer deals 100 a second from the start, and its volley another 30 once.
const PACK = {
  'stages/all.yaml': '- { id: damage, type: value, formula: "explicit_damage ? input_damage : self.attack_damage" }',
  'pipelines/all.yaml': '[{ id: melee, stages: [damage] }, { id: spell, stages: [damage] }]',
  'effects/all.yaml': '{ id: marked, name: M, duration: 1, polarity: negative, components: [{ type: control }] }',
  'abilities/all.yaml': `
    - { id: volley, name: V, usesPerBattle: 1, actions: [{ type: damage, amount: 30 }, { type: apply_effect, effectId: marked }] }
    - { id: gamble, name: G, usesPerBattle: 1, actions: [{ type: damage, amount: 'random() < 0.5 ? 5000 : 1' }] }`,
  'relics/all.yaml': `
    - { id: archer, name: A, attributes: { attack_damage: 100, attack_range: 30 }, abilityIds: [volley] }
    - { id: gambler, name: G, attributes: { attack_damage: 1, attack_range: 30 }, abilityIds: [gamble] }
    - { id: dummy, name: D, attack: { kind: none }, attributes: { max_health: 530 } }`,
  'encounters/all.yaml': '{ id: yard, name: Y, team: { units: [{ relicId: dummy }] } }',
};
const DUEL = 'name: Duel\nteams: [{ units: [{ relicId: archer }] }, { units: [{ relicId: dummy }] }]\n';

function upload(text, seconds?) {
  const directory = folderOf({ ...PACK, 'scenarios/one.yaml': text });
  return linesOf(directory, readTestedPack(directory, { seconds }));
}

test('every figure of a unit is measured', async () => {
  const text = `${DUEL}expect:
  winner: a
  winRate: 1
  seconds: { min: 4, max: 4.5 }
  units:
    - { team: a, count: 1, survivors: 1, health: 1000, kills: 1, damageDealt: 530, casts: { volley: 1, gamble: 0 } }
    - { unit: 0, damageWith: { volley: 30, archer: 500 }, healingDone: 0, healingReceived: 0, shieldsGiven: 0 }
    - { relicId: dummy, deaths: 1, survivors: 0, damageTaken: 530, effectsReceived: { marked: 1 }, controlledSeconds: 1 }
    - { count: 2, attributes: { max_health: 1530 } }
    - { relicId: gambler, count: 0 }`;
  expect(await upload(text)).toEqual([]);
});

test('each expectation that fails is told at its line', async () => {
  const text = `${DUEL}expect:
  winner: b
  units:
    - relicId: archer
      damageDealt: { max: 500 }
      casts: { volley: 2 }
    - { team: b, relicId: archer, deaths: 0 }`;
  const fails = 'The scenario "Duel" fails.';
  expect(await upload(text)).toEqual([
    expect.stringContaining(
      `one.yaml:4:3: ${fails} Expected a win for team b, but the seed "1" gives a win for team a`,
    ),
    `scenarios/one.yaml:7:7: ${fails} Expected "damageDealt" of "archer" to be at most 500, but it is 530.`,
    `scenarios/one.yaml:8:16: ${fails} Expected "casts.volley" of "archer" to be 2, but it is 1.`,
    `scenarios/one.yaml:9:7: ${fails} No unit took part as "archer" of team b.`,
  ]);
});

test('a series gives a win rate, and "winner" must hold in each of its battles', async () => {
  const series =
    'name: Dice\nencounterId: yard\nteams: [{ units: [{ relicId: gambler }] }]\nrepeat: 200\nstopAfter: 1\n';
  expect(await upload(`${series}expect: { winRate: { min: 0.4, max: 0.6 }, seconds: { max: 1 } }`)).toEqual([]);
  expect(await upload(`${series}expect: { winner: a }`)).toEqual([expect.stringContaining('gives a draw after 1.0 s')]);
});

test.each([
  [`${DUEL}expect: {}`, '3:1: A scenario must expect something'],
  [DUEL, 'The field "expect" is missing'],
  [`${DUEL}expect: { winer: a }`, 'Did you mean "winner"?'],
  [`${DUEL}expect: { winRate: 60 }`, '3:20: This is a share'],
  [`${DUEL}expect: { seconds: {} }`, 'A range needs "min", "max" or both.'],
  [`${DUEL}expect: { seconds: { min: 5, max: 1 } }`, '"min" must not be greater than "max".'],
  [`${DUEL}expect: { units: [{ team: a }] }`, 'expects nothing of them'],
  [`${DUEL}expect: { units: [{ casts: { voley: 1 } }] }`, 'There is no ability "voley". Did you mean "volley"?'],
  [`${DUEL}encounterId: yard\nexpect: { winner: a }`, 'The encounter is team b.'],
  ['name: N\nencounterId: yard\nexpect: { winner: a }', '2:14: The pack gives a new guild no lineup'],
  ['name: N\nexpect: { winner: a }', 'A battle needs two "teams", or an "encounterId".'],
  [
    `${DUEL}expect: { winner: a }\n---\n${DUEL}expect: { winner: a }`,
    '5:1: The scenario at scenarios/one.yaml:1:1 has',
  ],
  [`${DUEL}commands: [{ tick: 1, team: a, abilityId: volley }]\nexpect: { winner: a }`, 'could not be fought. Team a'],
  [
    [1, 2, 3].map((n) => `${DUEL.replace('Duel', `D${n}`)}repeat: 700\nexpect: { winner: a }`).join('\n---\n'),
    '13:1: A pack',
  ],
])('a faulty scenario is a problem: %#', async (text, message) => {
  expect((await upload(text)).join('\n')).toContain(message);
});

test('an upload stops scenarios that outlast its time, even within one battle', async () => {
  const crowd = `{ units: [${'{ relicId: dummy },'.repeat(200)}] }`;
  const text = `${DUEL}expect: { winner: a }\n---\nname: Long\nteams: [${crowd}, ${crowd}]\nrepeat: 1000\nexpect: { winner: draw }`;
  expect(await upload(text, 0.25)).toEqual([expect.stringContaining('may take 0.25 s in all')]);
});

test("scenarios are no part of a pack's hash, and a faulty one does not keep the pack from being read", async () => {
  const [without, beside] = await Promise.all(
    [PACK, { ...PACK, 'scenarios/one.yaml': 'name: [' }].map((files) => readPack(folderOf(files))),
  );
  expect(beside.hash).toBe(without.hash);
});

test("the starter pack's scenarios pass, and so does the manual's", async () => {
  const manual = readFileSync(new URL('../../../docs/workbench.md', import.meta.url), 'utf8');
  const [, file, text] = /```yaml\n# (\S+)\n(.*?)```/s.exec(manual);
  const directory = folderOf({ [file]: text });
  cpSync(STARTER_PACK, directory, { recursive: true });
  expect((await readScenarios(directory, (await readPack(directory)).pack)).length).toBeGreaterThan(5);
  expect(await linesOf(directory, readTestedPack(directory, { ...STANDARD_FORMAT, seconds: 60 }))).toEqual([]);
});

test("a battle file that names an encounter alone is fought by a new guild's lineup, on the encounter's grid", async () => {
  const { pack } = await readPack(STARTER_PACK);
  const read = (text) => readBattle(join(folderOf({ 'b.yaml': text }), 'b.yaml'), pack);
  const { teams, gridId } = await read('encounterId: tactics-drill');
  expect(teams[0]).toMatchObject({ guildmasterId: pack.settings.defaultGuildmasterId, units: { length: 4 } });
  expect([teams[1], gridId]).toEqual([pack.encounters.find(({ id }) => id === 'tactics-drill').team, 'drill-ground']);
  expect((await read('encounterId: tactics-drill\nclock: realtime')).gridId).toBeUndefined();
});

test('a win rate of 1 is not met by one that rounds to it', () => {
  const [winRate] = expectationsOf({ expect: { winRate: 1 } });
  for (let battle = 0; battle < 25; battle++) winRate.observe({ result: { winner: battle === 0 ? 'b' : 'a' } });
  expect(winRate.failure()).toContain('but it is 0.96');
});
