import { expect, test } from 'vitest';
import { apply, arena, effectsOn, once, striker } from '../support/arena.js';

test('a dying unit still lands its blow, and a double wipe is a draw', () => {
  expect(arena({ a: [striker(1000)], b: [striker(1000)] }).result()).toMatchObject({ winner: 'draw', ticks: 1 });
});

test('two stuns cast in one tick both land', () => {
  const { a, b } = arena({
    effects: [{ id: 'stun', duration: 1, components: [{ type: 'control' }] }],
    abilities: [once('bash', [apply('stun')])],
    a: [{ abilityIds: ['bash'] }],
    b: [{ abilityIds: ['bash'] }],
  }).until(1);
  expect([effectsOn(a[0]), effectsOn(b[0])]).toEqual([['stun'], ['stun']]);
});

test("a tick's damage and healing net out before death is judged", () => {
  const { a } = arena({ a: [striker(100, { attributes: { lifesteal: 100 } })], b: [striker(1050)] }).until(1);
  expect(a[0]).toMatchObject({ alive: true, health: 50 });
});

test('effects that land in one tick are ordered by id', () => {
  const { b } = arena({
    effects: [{ id: 'alpha' }, { id: 'mid' }, { id: 'zeta' }],
    abilities: [once('cast', [apply('mid'), apply('alpha')])],
    a: [{ abilityIds: ['cast'] }],
    b: [{ passiveIds: ['zeta'] }],
  }).until(1);
  expect(effectsOn(b[0])).toEqual(['zeta', 'alpha', 'mid']);
});
