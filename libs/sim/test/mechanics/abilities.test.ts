import { expect, test } from 'vitest';
import { apply, arena, healthOf, once, striker, ticksOf } from '../support/arena.js';

const zap = [{ type: 'damage', amount: 10 }];
const casting = (ability, relic = {}, more = {}) =>
  arena({
    abilities: [{ id: 'zap', range: 20, actions: zap, ...ability }],
    a: [{ abilityIds: ['zap'], ...relic }],
    ...more,
  });
const casts = (...setup) =>
  ticksOf(
    casting(...setup)
      .until(200)
      .events('cast'),
  );

test('warm-up, cooldown and uses per battle', () => {
  expect(casts({ warmup: 1, cooldown: 2, usesPerBattle: 3 }, { attributes: { cooldown_duration: 0.5 } })).toEqual([
    31, 61, 91,
  ]);
});

test('resource comes from attacks, hits taken and time, and pays the cost', () => {
  const relic = striker(1, {
    attributes: { max_resource: 100, starting_resource: 10, resource_gain: 2 },
    resource: { name: 'Mana', perAttack: 5, perHitTaken: 2, perSecond: 1 },
  });
  const fight = casting({ costs: { resource: 50 } }, relic, { b: [striker(1)] });
  expect(fight.until(60).a[0].resource).toBe(10 + 2 * 16);
  expect(ticksOf(fight.until(70).events('cast'))).toEqual([64]);
  expect(fight.a[0].resource).toBe(6);
});

test('a cost in health is never fatal', () => {
  expect(casts({ costs: { health: 250 } })).toHaveLength(3);
});

test('two abilities cannot spend the same resource', () => {
  const opener = (id) => ({
    id,
    activation: 'triggered',
    trigger: 'battle_start',
    costs: { resource: 60 },
    actions: zap,
  });
  const fight = arena({
    abilities: [opener('one'), opener('two')],
    a: [{ abilityIds: ['one', 'two'], attributes: { max_resource: 100, starting_resource: 100 } }],
  });
  expect([fight.events('cast').length, fight.a[0].resource]).toEqual([1, 40]);
});

test('range, use condition and target condition each hold it back', () => {
  expect(casts({ range: 1 })).toEqual([]);
  expect(casts({ useCondition: 'time >= 2', usesPerBattle: 1 })).toEqual([61]);
  expect(casts({ targetCondition: 'target.health > 975' })).toHaveLength(3);
});

test('an apply condition is judged for each unit in the zone', () => {
  const actions = [{ type: 'damage', to: 'impact', amount: 10, when: 'target.has.robot' }];
  const { b } = casting(
    { usesPerBattle: 1, zone: { shape: 'circle', radius: 5 }, actions },
    {},
    { b: [{}, { y: 2, tags: ['robot'] }] },
  ).until(1);
  expect(healthOf(b)).toEqual([1000, 990]);
});

test('a stun interrupts a cast, and the cost stays spent', () => {
  const fight = arena({
    effects: [{ id: 'stun', duration: 1, components: [{ type: 'control' }] }],
    abilities: [
      once('slow', zap, { castTime: 1, costs: { resource: 30 } }),
      once('bash', [apply('stun')], { warmup: 0.5 }),
    ],
    a: [{ abilityIds: ['slow'], attributes: { max_resource: 50, starting_resource: 50 } }],
    b: [{ abilityIds: ['bash'] }],
  }).until(100);
  expect(fight.events('interrupt')).toMatchObject([{ tick: 17, ability: 'slow', check: 'status' }]);
  expect([fight.a[0].resource, fight.b[0].health]).toEqual([20, 1000]);
});

test.each([
  ['ground', 1000],
  ['target', 990],
])('cast at the %s, a slow spell leaves a unit that walks off with %i health', (activation, health) => {
  const fight = casting(
    {
      activation,
      usesPerBattle: 1,
      castTime: 0.5,
      projectile: true,
      zone: { shape: 'circle', radius: 1 },
      actions: [{ ...zap[0], to: 'impact' }],
    },
    {},
    { b: [{ x: 8, attributes: { move_speed: 4 } }] },
  );
  expect(fight.until(60).b[0].health).toBe(health);
});
