import { expect, test } from 'vitest';
import { arena, healthOf, striker } from '../support/arena.js';

const healer = striker(50, { attack: { heals: true }, attributes: { healing_dealt: 2 } });

test('it heals the ally with the least share of health', () => {
  const { a, b } = arena({
    a: [
      healer,
      { y: 2, spec: { startingHealth: 0.8 } },
      { y: -2, attributes: { healing_taken: 0.5 }, spec: { startingHealth: 0.5 } },
    ],
  }).until(1);
  expect([...healthOf(a), b[0].health]).toEqual([1000, 800, 550, 1000]);
});

test('it attacks once nobody is hurt, and never heals past the maximum', () => {
  const { a, b } = arena({ a: [healer, { y: 2, spec: { startingHealth: 0.95 } }] }).until(31);
  expect([a[1].health, b[0].health]).toEqual([1000, 950]);
});
