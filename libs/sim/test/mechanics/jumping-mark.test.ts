import { expect, test } from 'vitest';
import { apply, arena, effectsOn, once, striker } from '../support/arena.js';

test("a mark jumps to its dead bearer's nearest ally, and stays its hunter's", () => {
  const jump = apply('mark', { to: { side: 'allies' } });
  const { a, b } = arena({
    effects: [{ id: 'mark', components: [{ type: 'reactive', on: 'death', actions: [jump] }] }],
    abilities: [once('hunt', [apply('mark')])],
    a: [striker(1000, { abilityIds: ['hunt'] })],
    b: [{}, { y: 3 }, { x: 3 }],
  }).until(1);
  expect([effectsOn(b[1]), effectsOn(b[2])]).toEqual([[], ['mark']]);
  expect(b[2].effects[0].source).toBe(a[0]);
});
