import { expect, test } from 'vitest';
import { apply, arena, striker, ticksOf } from '../support/arena.js';

test('each stack strengthens one attack, and adds its actions', () => {
  const fight = arena({
    effects: [
      { id: 'dazed' },
      { id: 'ready', components: [{ type: 'empower', multiplier: 3, onHit: [apply('dazed')] }] },
    ],
    abilities: [
      { id: 'prime', activation: 'triggered', trigger: 'battle_start', actions: [apply('ready', { stacks: 2 })] },
    ],
    a: [striker(10, { abilityIds: ['prime'] })],
  }).until(70);
  expect(fight.events('damage').map(({ amount }) => amount)).toEqual([30, 30, 10]);
  expect(ticksOf(fight.events('effect').filter(({ effect }) => effect === 'dazed'))).toEqual([1, 31]);
});
