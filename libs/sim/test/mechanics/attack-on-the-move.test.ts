import { expect, test } from 'vitest';
import { arena, striker } from '../support/arena.js';

const retreating = (whileMoving) =>
  arena({
    a: [
      striker(10, {
        attack: { whileMoving },
        attributes: { move_speed: 1 },
        spec: { startingHealth: 0.1, ai: { retreat: { below: 0.5, until: 0.5 } } },
      }),
      { y: 5 },
    ],
  }).until(90);

test('a unit that can attack on the move keeps shooting as it runs', () => {
  const { a, b } = retreating(true);
  expect(a[0].x).toBeCloseTo(-4);
  expect(b[0].health).toBe(970);
});

test('any other holds its fire', () => {
  expect(retreating(false).b[0].health).toBe(1000);
});
