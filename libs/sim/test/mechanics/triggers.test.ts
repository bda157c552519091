import { expect, test } from 'vitest';
import { apply, arena, once, striker } from '../support/arena.js';

/** a0 attacks b0 until it dies, and first roots it; b1 heals it once. Gives the unit's first answer to a trigger. */
function firstAnswer(trigger, listener) {
  const kit = (name, abilityIds = []) => ({ abilityIds: name === listener ? [...abilityIds, 'note'] : abilityIds });
  const fight = arena({
    effects: [
      { id: 'noted' },
      { id: 'rooted', duration: 1, components: [{ type: 'control', prevents: ['move'] }] },
      { id: 'slippery', components: [{ type: 'evade' }] },
      { id: 'ward', components: [{ type: 'shield', amount: 10 }] },
    ],
    abilities: [
      { id: 'note', activation: 'triggered', trigger, actions: [apply('noted')] },
      once('root', [apply('rooted')]),
      once('mend', [{ type: 'heal', amount: 5 }], { target: { side: 'allies', healthBelow: 1 } }),
    ],
    a: [striker(600, kit('a0', ['root']))],
    b: [
      { passiveIds: ['slippery', 'ward'], ...kit('b0') },
      { y: 4, ...kit('b1', ['mend']) },
    ],
  }).until(61);
  const { tick, target } = fight.events('cast').find(({ ability }) => ability === 'note');
  return [tick, ['a0', 'b0', 'b1'][target]];
}

test.each([
  ['battle_start', 'a0', 0, 'a0'],
  ['attack', 'a0', 1, 'b0'],
  ['attacked', 'b0', 1, 'a0'],
  ['cast', 'a0', 1, 'b0'],
  ['controlled', 'b0', 1, 'a0'],
  ['attack_missed', 'a0', 1, 'b0'],
  ['was_missed', 'b0', 1, 'a0'],
  ['attack_hit', 'a0', 31, 'b0'],
  ['was_hit', 'b0', 31, 'a0'],
  ['damage_dealt', 'a0', 31, 'b0'],
  ['damage_taken', 'b0', 31, 'a0'],
  ['shield_broken', 'b0', 31, 'a0'],
  ['was_healed', 'b0', 32, 'b1'],
  ['kill', 'a0', 61, 'b0'],
  ['death', 'b0', 61, 'a0'],
  ['ally_died', 'b1', 61, 'b0'],
])('%s reaches %s at tick %i, with %s as the other', (trigger, listener, tick, other) => {
  expect(firstAnswer(trigger, listener)).toEqual([tick, other]);
});
