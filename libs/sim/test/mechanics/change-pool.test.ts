import { expect, test } from 'vitest';
import { arena, once } from '../support/arena.js';

test.each([
  ['add', -100, 0, 400],
  ['add', -100, 0.25, 425],
  ['add', -100, -0.5, 350],
  ['multiply', 0.5, 0.5, 375],
  ['multiply', 9, 0, 1000],
  ['set', 42, 1, 42],
])('%s %d with a reduction of %d takes 500 health to %d', (operation, value, grit, health) => {
  const { b } = arena({
    attributes: [{ id: 'grit' }],
    abilities: [once('cast', [{ type: 'change_pool', pool: 'health', operation, value, reducedBy: 'grit' }])],
    a: [{ abilityIds: ['cast'] }],
    b: [{ attributes: { grit }, spec: { startingHealth: 0.5 } }],
  }).until(1);
  expect(b[0].health).toBe(health);
});
