import { expect, test } from 'vitest';
import { TRIGGERS } from '#content';
import { board, free } from '../support/board.js';

const apply = (effectId, to = 'target') => ({ type: 'apply_effect', effectId, to });
const hurt = (value, to = 'target') => ({ type: 'change_pool', pool: 'health', value: -value, to });

/** How each trigger comes to unit 0, who has an ally (1) and two enemies (2 and 3), and its other participant. */
const ours = (abilityId, target) => (fight) => fight.cast(0, abilityId, { target });
const theirs =
  (abilityId, target = 0) =>
  (fight) => [fight.pass(), fight.cast(2, abilityId, { target })];
const CAUSES = {
  battle_start: [() => {}, 0],
  round_start: [() => {}, 0],
  turn_start: [() => {}, 0],
  turn_end: [(fight) => fight.pass(), 0],
  round_end: [(fight) => fight.pass(2), 0],
  battle_end: [(fight) => fight.order({ type: 'surrender' }), 0],
  attack: [ours('hit', 2), 2],
  attack_hit: [ours('hit', 2), 2],
  attack_missed: [ours('miss', 2), 2],
  after_attack: [ours('miss', 2), 2],
  damage_dealt: [ours('hit', 2), 2],
  cast: [ours('stun', 2), 2],
  kill: [ours('slay', 2), 2],
  reload: [ours('refill'), 0],
  move: [(fight) => fight.move(0, 0, 1), 0],
  attacked: [theirs('hit'), 2],
  was_hit: [theirs('hit'), 2],
  was_missed: [theirs('miss'), 2],
  after_attacked: [theirs('hit'), 2],
  damage_taken: [theirs('hit'), 2],
  shield_broken: [theirs('hit'), 2],
  controlled: [theirs('stun'), 2],
  death: [theirs('slay'), 2],
  ally_died: [theirs('slay', 1), 1],
  was_healed: [theirs('mend'), 2],
  enemy_moved: [(fight) => [fight.pass(), fight.move(2, 3, 1)], 2],
};
const abilities = [
  free('hit', [{ type: 'damage', amount: 5 }], { kind: 'attack' }),
  free('miss', [hurt(5)], { kind: 'attack', hitChance: 0 }),
  free('stun', [apply('stunned')]),
  free('slay', [hurt(100)]),
  free('mend', [hurt(-1)]),
  free('refill', [hurt(0)], { activation: 'self', kind: 'reload' }),
];
const effects = [
  { id: 'stunned', components: [{ type: 'control' }] },
  { id: 'ward', components: [{ type: 'shield', amount: 1 }] },
];
const abilityIds = abilities.map(({ id }) => id);

test.each(Object.keys(TRIGGERS))('%s sets off an ability, and counts down a duration', (trigger) => {
  const fight = board(['aa.bb', '.....'], {
    abilities: [...abilities, free('answer', [hurt(0)], { activation: 'triggered', trigger, whileControlled: true })],
    effects: [...effects, { id: 'counted', until: { trigger } }],
    a: [{ abilityIds: [...abilityIds, 'answer'], passiveIds: ['ward', 'counted'] }],
    b: [{ abilityIds }],
  });
  const [cause, other] = CAUSES[trigger];
  const answers = () => fight.events('cast').filter(({ ability }) => ability === 'answer');
  expect(answers()).toHaveLength(trigger.endsWith('_start') ? 1 : 0);
  cause(fight);
  expect(answers()).toMatchObject([{ unit: 0, target: other }]);
  expect(fight.events('effect_end').filter(({ effect }) => effect === 'counted')).toHaveLength(1);
});

const probing = (fields, content = {}) =>
  board(['a.b'], {
    ...content,
    abilities: [{ id: 'probe', cooldown: 5, ...fields }, ...(content.abilities ?? [])],
    effects: [...effects, ...(content.effects ?? [])],
    a: [{ abilityIds: ['probe'] }],
  });

test.each([
  ['status', apply('stunned', 'self')],
  ['alive', hurt(100, 'self')],
])('an ability in stages is interrupted by the %s check: it stays paid, and starts no cooldown', (check, onSelf) => {
  const fight = probing({ inStages: true, costs: { ammo: 1 }, actions: [hurt(10), onSelf] });
  fight.cast(0, 'probe');
  expect(fight.events('interrupt')).toMatchObject([{ check }]);
  expect([fight.health(1), fight.pool(0, 'ammo'), fight.unit(0).abilities[0].readyInTicks]).toEqual([[100], 3, 0]);
});

test('an answer to being attacked can stop the attack', () => {
  const counter = free('counter', [apply('stunned')], { activation: 'triggered', trigger: 'attacked' });
  const fight = probing(
    { kind: 'attack', actions: [hurt(10)] },
    { abilities: [counter], b: [{ abilityIds: ['counter'] }] },
  );
  fight.cast(0, 'probe');
  expect([fight.health(1), fight.events('interrupt').length]).toEqual([[100], 1]);
});

test('after a miss, only the actions on self have run, and the cooldown starts', () => {
  const zone = 'shape.Sphere(max: 1)';
  const fight = probing({ kind: 'attack', hitChance: 0, zone, actions: [hurt(1), hurt(2, 'impact'), hurt(4, 'self')] });
  expect([fight.cast(0, 'probe'), fight.health(0, 1), fight.cast(0, 'probe')]).toEqual([
    undefined,
    [96, 100],
    'cooldown',
  ]);
});

test.each([
  [{ flat: 4 }, 0, 8],
  [{ flat: 4 }, 0.5, 6],
  [{ percentMult: 1 }, 0.75, 5],
  [{ percentMult: 1 }, -0.5, 10],
  [{ set: 1 }, 1, 1],
  [{ set: 0 }, 0, 0],
])('%j against a reduction of %d leaves a magazine of %d, and clamps the ammunition', (change, reduction, max) => {
  const components = [{ type: 'modify', reducedBy: 'healing_resistance', modifiers: { magazine_capacity: change } }];
  const b = [{ attributes: { healing_resistance: reduction } }];
  const fight = probing({ actions: [apply('resized')] }, { effects: [{ id: 'resized', duration: 1, components }], b });
  fight.cast(0, 'probe');
  expect(fight.unit(1).pools.ammo).toEqual({ value: Math.min(4, max), max });
  fight.pass(2);
  expect(fight.unit(1).pools.ammo.max).toBe(4);
});

test('a loan gives back the amount that it took, each copy in its own time', () => {
  const components = [{ type: 'loan', pool: 'health', operation: 'multiply', value: 0.5 }];
  const fight = probing(
    { cooldown: 0, actions: [apply('faint')] },
    { effects: [{ id: 'faint', duration: 2, stacking: 'separate', components }] },
  );
  const health = [true, true, false, false].map((casts) => {
    if (casts) fight.cast(0, 'probe');
    const [now] = fight.health(1);
    fight.pass(2);
    return now;
  });
  expect(health).toEqual([50, 25, 75, 100]);
});

test('what the end of a battle sets off is judged, and does not change the winner', () => {
  const fight = probing({ activation: 'triggered', trigger: 'battle_end', actions: [hurt(500)] });
  fight.live.apply('b', { type: 'surrender' });
  expect([fight.live.winner, fight.health(0), fight.events('death').length]).toEqual(['a', [0], 1]);
});
