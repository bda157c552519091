import { expect, test } from 'vitest';
import { apply, arena, once, striker, ticksOf } from '../support/arena.js';

/** A unit that would walk, attack and cast at once, but for a one-second effect. */
function under(prevents, x) {
  const fight = arena({
    effects: [{ id: 'hold', duration: 1, components: [{ type: 'control', prevents }] }],
    abilities: [once('zap', [{ type: 'damage', amount: 1 }])],
    a: [striker(10, { x, attributes: { move_speed: 1, attack_range: 2 }, passiveIds: ['hold'], abilityIds: ['zap'] })],
  }).until(40);
  return (type) => fight.events(type)[0].tick;
}

test('each kind of control stops one thing, for exactly its duration', () => {
  expect([under(['attack'], 1)('attack'), under(['attack'], 1)('cast')]).toEqual([31, 1]);
  expect([under(['cast'], 1)('attack'), under(['cast'], 1)('cast')]).toEqual([1, 31]);
  expect(under(['move'], 8)('move')).toBeGreaterThan(30);
  expect(under(['attack'], 8)('move')).toBeLessThan(10);
});

test('a unit is free only when the last of its stuns ends', () => {
  const stun = (id, duration) => ({ id, duration, components: [{ type: 'control' }] });
  const fight = arena({
    effects: [stun('short', 1), stun('long', 2)],
    a: [striker(1, { passiveIds: ['long', 'short'] })],
  });
  expect(ticksOf(fight.until(70).events('attack'))).toEqual([61]);
});

test('a taunt turns attacks on the taunter while it lasts', () => {
  const fight = arena({
    effects: [{ id: 'goaded', duration: 1.5, components: [{ type: 'taunt' }] }],
    abilities: [once('goad', [apply('goaded')])],
    a: [striker(1, { spec: { ai: { sticky: false } } })],
    b: [{}, { x: 5, abilityIds: ['goad'] }],
  }).until(61);
  expect(fight.events('attack').map(({ target }) => target)).toEqual([1, 2, 1]);
});
