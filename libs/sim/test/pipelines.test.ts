import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { buildPack, CORE_ATTRIBUTES, STARTER_PACK } from '#content';
import { compileRules, explainHit } from '#sim';
import { arena, striker } from './support/arena.js';
import { readPack } from '../../../test/support/packs.js';

const ELEMENTAL = join(STARTER_PACK, '../elemental');
const { pack } = await readPack(ELEMENTAL);
const rules = compileRules(pack);
const sword = { attack_damage: 100, fire_damage: 50 };
const monster = { defense: 30, fire_resistance: 20 };
const hit = (pipelineId, attacker = {}, target = {}, more = {}) =>
  explainHit(rules, {
    pipelineId,
    attacker: { ...sword, ...attacker },
    target: { ...monster, ...target },
    seed: '1',
    ...more,
  });

test('the fire sword deals 70 + 30, and 140 + 60 on a 200% critical hit', () => {
  expect(hit('melee')).toMatchObject({ outcome: 'hit', total: 100, channels: { physical: 70, fire: 30 } });
  expect(hit('melee', { crit_chance: 100, crit_multiplier: 200 }).channels).toEqual({ physical: 140, fire: 60 });
});

test.each([
  ['melee', { accuracy: 0 }, {}, 'miss', 1],
  ['melee', {}, { dodge: 100 }, 'dodge', 2],
  ['melee', {}, { block_chance: 100 }, 'block', 4],
  ['ranged', {}, { block_chance: 100 }, 'hit', 8],
  ['dot', { accuracy: 0 }, { dodge: 100 }, 'hit', 2],
])('%s with %j against %j is a %s after %i stages', (pipeline, attacker, target, outcome, count) => {
  const { stages, ...result } = hit(pipeline, attacker, target);
  expect([result.outcome, result.total, stages.length]).toEqual([outcome, outcome === 'hit' ? 100 : 0, count]);
});

test('explicit damage has one channel, that of its type', () => {
  expect(hit('spell', {}, {}, { amount: 80, damageType: 'fire' }).channels).toEqual({ fire: 60 });
  expect(hit('dot', {}, {}, { amount: 80 }).channels).toEqual({ physical: 50 });
});

test('a chance comes true about as often as it says, over seeds that differ little', () => {
  const outcomes = Array.from({ length: 2000 }, (_, seed) =>
    hit('melee', { accuracy: 70 }, {}, { seed: String(seed) }),
  );
  expect(outcomes.filter(({ outcome }) => outcome === 'hit').length / 2000).toBeCloseTo(0.7, 1);
});

test('a thunder type takes two files', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'guildhall-'));
  onTestFinished(() => rm(directory, { recursive: true }));
  await cp(ELEMENTAL, directory, { recursive: true });
  await writeFile(
    join(directory, 'attributes/thunder.yml'),
    `thunder_damage: { display: "&e雷电伤害", names: [雷伤], default: 0.0, channel: thunder, channel-role: damage }
thunder_resistance: { channel: thunder, channel-role: resist }`,
  );
  await writeFile(
    join(directory, 'damage_types/thunder.yml'),
    'id: thunder\ndisplay-order: 20\nresist-formula: channel_value * (1 - min(channel_resist, 100) / 100)',
  );
  const thunder = compileRules((await readPack(directory)).pack);
  const query = {
    pipelineId: 'melee',
    attacker: { ...sword, thunder_damage: 80 },
    target: { thunder_resistance: 25 },
    seed: '',
  };
  expect(explainHit(thunder, query).channels).toEqual({ physical: 100, fire: 50, thunder: 60 });
});

function through(stages, attributes = pack.attributes) {
  const built = buildPack({ attributes, stages, pipelines: [{ id: 'only', stages: stages.map(({ id }) => id) }] });
  const attacker = attributes.length > 0 ? sword : {};
  return explainHit(compileRules(built.pack), { pipelineId: 'only', attacker, target: {}, seed: '' });
}
const collect = { id: 'collect', type: 'collect_channels' };
const damage = (formula) => ({ id: 'damage', type: 'value', formula });
const modifier = (of, formula) => ({ id: 'tweak', type: 'modifier', depends_on: [of], formula });

test.each([
  ['damage sets the main channel alone', [collect, damage(10)], { physical: 10, fire: 50 }],
  [
    'a modifier scales every channel',
    [collect, damage(10), modifier('damage', 'damage + 20')],
    { physical: 30, fire: 150 },
  ],
  ['from zero it sets the main channel', [collect, damage(0), modifier('damage', 5)], { physical: 5, fire: 50 }],
  [
    'a modifier overwrites any stage',
    [{ id: 'base', type: 'value', formula: 4 }, modifier('base', 'base * 2'), damage('base')],
    { physical: 8 },
  ],
  [
    'a channel knows its type, and never heals',
    [collect, { id: 'each', type: 'per_channel', formula: 'channel_type == "fire" ? -9 : channel_value' }],
    { physical: 100, fire: 0 },
  ],
])('%s', (_, stages, channels) => {
  expect(through(stages).channels).toEqual(channels);
});

test('in a pack with no channels, damage is untyped', () => {
  expect(through([collect, damage(12)], []).channels).toEqual({ untyped: 12 });
});

test('in a battle, the stages crit, lifesteal and thorns take effect, and the shorthand deals damage', () => {
  const extra = pack.attributes.filter(({ id }) => !(id in CORE_ATTRIBUTES));
  const fight = arena({
    attributes: extra,
    stages: pack.stages,
    pipelines: pack.pipelines,
    abilities: [
      {
        id: 'burn',
        range: 20,
        warmup: 0.5,
        usesPerBattle: 1,
        actions: [
          'hna-damage{a=30;pp=true;pipeline=dot;dt=fire;st=skill} @target',
          'hna-damage{amount=30; pp=false; damage-type=fire}',
        ],
      },
    ],
    a: [
      striker(100, {
        abilityIds: ['burn'],
        attributes: { crit_chance: 100, lifesteal: 10 },
        spec: { startingHealth: 0.5 },
      }),
    ],
    b: [{ attributes: { thorns: 50, fire_resistance: 20 } }],
  }).until(20);
  expect(fight.events('damage')).toMatchObject([
    { unit: 1, amount: 150, critical: true },
    { unit: 0, amount: 75, cause: 'thorns' },
    { unit: 1, amount: 10, channel: 'fire' },
    { unit: 1, amount: 30, channel: 'fire' },
  ]);
  expect(fight.a[0].health).toBe(500 + 15 - 75);
});
