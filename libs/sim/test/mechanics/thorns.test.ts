import { expect, test } from 'vitest';
import { arena, striker } from '../support/arena.js';

test('thorns reflect, and reflected damage is neither reflected nor drunk', () => {
  const { a, b } = arena({
    effects: [
      {
        id: 'spikes',
        components: [
          { type: 'thorns', share: 0.5, flat: 3 },
          { type: 'lifesteal', share: 0.1 },
        ],
      },
    ],
    a: [striker(100, { passiveIds: ['spikes'] })],
    b: [{ passiveIds: ['spikes'] }],
  }).until(1);
  expect([a[0].health, b[0].health]).toEqual([1000 - 53 + 10, 900]);
});
