import { expect, test } from 'vitest';
import { apply, arena, once, striker } from '../support/arena.js';

const shield = (id, amount, more = {}) => ({ id, components: [{ type: 'shield', amount, ...more }] });

test('shields absorb after armor, in order, and each keeps its own remainder', () => {
  const fight = arena({
    effects: [shield('first', 30), shield('second', 100)],
    a: [striker(100)],
    b: [{ passiveIds: ['first', 'second'], attributes: { physical_armor: 100 } }],
  }).until(1);
  expect(fight.b[0].effects.map((effect) => [effect.rule.id, effect.shield])).toEqual([['second', 80]]);
  expect(fight.until(61).b[0].health).toBe(980);
});

test('a shield may take only a share of each hit', () => {
  const { b } = arena({
    effects: [shield('veil', 500, { share: 0.25 })],
    a: [striker(100)],
    b: [{ passiveIds: ['veil'] }],
  }).until(1);
  expect([b[0].health, b[0].effects[0].shield]).toEqual([925, 475]);
});

test.each([
  ['refresh', 300],
  ['stack', 500],
])('it scales as healing does, and %s refills it to %i', (stacking, left) => {
  const { a } = arena({
    effects: [{ ...shield('ward', 50), stacking }],
    abilities: [once('cast', [apply('ward', { to: 'self' })], { usesPerBattle: 2, cooldown: 0.5 })],
    a: [{ abilityIds: ['cast'], attributes: { healing_dealt: 2, healing_taken: 3 } }],
    b: [striker(100)],
  }).until(20);
  expect(a[0].effects[0].shield).toBe(left);
});
