import { expect, test } from 'vitest';
import { apply, arena, once, ticksOf } from '../support/arena.js';

/** Applies a three-second effect at ticks 1, 31 and 61. */
const thrice = (stacking, more = {}) =>
  arena({
    effects: [
      {
        id: 'crack',
        duration: 3,
        stacking,
        components: [{ type: 'modify', modifiers: { magic_armor: -10, damage_taken: { percentMult: 1 } } }],
        ...more,
      },
    ],
    abilities: [once('cast', [apply('crack')], { usesPerBattle: 3, cooldown: 1 })],
    a: [{ abilityIds: ['cast'] }],
  });

test.each([
  ['none', 1, 91],
  ['stack', 3, 91],
  ['refresh', 1, 151],
  ['stack_and_refresh', 3, 151],
])('%s gives %i stacks and ends once, at tick %i', (stacking, stacks, end) => {
  const fight = thrice(stacking).until(61);
  expect(fight.stat(fight.b[0], 'magic_armor')).toBe(-10 * stacks);
  expect(fight.stat(fight.b[0], 'damage_taken')).toBe(2 ** stacks);
  expect(ticksOf(fight.until(200).events('effect_end'))).toEqual([end]);
  expect(fight.stat(fight.b[0], 'magic_armor')).toBe(0);
});

test('stacks stop at their maximum', () => {
  expect(thrice('stack', { maxStacks: 2 }).until(61).b[0].effects[0].stacks).toBe(2);
});

test.each([
  [false, 1],
  [true, 2],
])('with perSource %s, two casters leave %i copies', (perSource, copies) => {
  const { b } = arena({
    effects: [{ id: 'mark', perSource }],
    abilities: [once('cast', [apply('mark')])],
    a: [{ abilityIds: ['cast'] }, { y: 2, abilityIds: ['cast'] }],
  }).until(3);
  expect(b[0].effects).toHaveLength(copies);
});
