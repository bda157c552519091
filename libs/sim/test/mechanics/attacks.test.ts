import { expect, test } from 'vitest';
import { apply, arena, effectsOn, healthOf, striker } from '../support/arena.js';

test('attack speed is not rounded to whole ticks', () => {
  const fight = arena({ a: [striker(1, { attributes: { attack_speed: 4 } })] }).until(300);
  expect(fight.events('attack')).toHaveLength(40);
});

test('a projectile lands after its flight, even when its shooter has died', () => {
  const fight = arena({
    a: [striker(70, { attack: { kind: 'ranged' }, attributes: { projectile_speed: 2 } }), { x: 8 }],
    b: [striker(1000, { attributes: { attack_speed: 0.1 } })],
  }).until(40);
  expect(fight.events('damage').map(({ tick, amount }) => [tick, amount])).toEqual([
    [1, 1000],
    [31, 70],
  ]);
});

test('a piercing projectile hits as many as it may behind its target, nearest first', () => {
  const { b } = arena({
    a: [striker(10, { attack: { kind: 'ranged' }, attributes: { projectile_pierce: 1 } })],
    b: [{ x: 1 }, { x: 5 }, { x: 3 }, { x: 2, y: 2 }],
  }).until(20);
  expect(healthOf(b)).toEqual([990, 1000, 990, 1000]);
});

test.each([
  [{ shape: 'line', length: 4.5 }, [990, 990, 1000, 1000, 1000]],
  [{ shape: 'cone', length: 4.5, degrees: 90 }, [990, 990, 990, 1000, 1000]],
  [{ shape: 'circle', radius: 1.8 }, [990, 990, 990, 1000, 1000]],
  [{ shape: 'circle', radius: 5, innerRadius: 3 }, [990, 1000, 1000, 990, 990]],
])('an attack with the zone %j hits each enemy in it once, and no ally', (zone, health) => {
  const { a, b } = arena({
    a: [striker(10, { attack: { zone } }), { y: 1 }],
    b: [{ x: 1 }, { x: 3 }, { x: 2, y: 1.5 }, { x: 1, y: -4 }, { x: 6 }],
  }).until(1);
  expect([healthOf(a), healthOf(b)]).toEqual([[1000, 1000], health]);
});

test('actions on hit run for each unit that the attack lands on', () => {
  const { b } = arena({
    effects: [{ id: 'scratched' }],
    a: [striker(10, { attack: { zone: { shape: 'line', length: 5 }, onHit: [apply('scratched')] } })],
    b: [{}, { x: 3 }, { y: 3 }],
  }).until(1);
  expect(b.map((unit) => effectsOn(unit))).toEqual([['scratched'], ['scratched'], []]);
});
