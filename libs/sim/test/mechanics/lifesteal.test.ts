import { expect, test } from 'vitest';
import { arena, striker } from '../support/arena.js';

test('the attribute and the component both return a share of the damage after armor', () => {
  const { a } = arena({
    effects: [{ id: 'thirst', components: [{ type: 'lifesteal', share: 0.5 }] }],
    a: [striker(200, { passiveIds: ['thirst'], attributes: { lifesteal: 10 }, spec: { startingHealth: 0.5 } })],
    b: [{ attributes: { physical_armor: 100 } }],
  }).until(1);
  expect(a[0].health).toBe(560);
});
