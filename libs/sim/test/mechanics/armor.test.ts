import { expect, test } from 'vitest';
import { arena, striker } from '../support/arena.js';

test.each([
  ['no armor', {}, 0, 100],
  ['100 armor', {}, 100, 50],
  ['percent, then flat penetration', { physical_penetration_rate: 50, physical_penetration_flat: 25 }, 100, 80],
  ['penetration past zero', { physical_penetration_flat: 90 }, 10, 100],
  ['armor below zero', {}, -100, 150],
  ['the attacker’s efficiency', { damage_dealt: 1.5 }, 100, 75],
])('%s', (_, attributes, physical_armor, damage) => {
  const { b } = arena({ a: [striker(100, { attributes })], b: [{ attributes: { physical_armor } }] }).until(1);
  expect(1000 - b[0].health).toBe(damage);
});

test.each([
  ['magic', 50],
  ['pure', 200],
])('%s damage meets its own resistance, and then vulnerability', (damageType, damage) => {
  const attributes = { physical_armor: 100, magic_armor: 300, damage_taken: 2 };
  const { b } = arena({ a: [striker(100, { attack: { damageType } })], b: [{ attributes }] }).until(1);
  expect(1000 - b[0].health).toBe(damage);
});
