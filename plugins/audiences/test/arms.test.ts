import { expect, test } from 'vitest';
import { linesOf, folderOf } from '../../../libs/content/test/files/support.js';
import { armChooser } from '../arms.js';

const guildIds = Array.from({ length: 20_000 }, (_, n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`);

function armsOf(id, weights) {
  const arms = Object.entries<number>(weights).map(([arm, weight]) => ({ id: arm, weight }));
  return guildIds.map(armChooser({ id, arms }));
}
const shareOf = (all, holds) => all.filter(holds).length / all.length;

test('arms follow their weights, and two experiments are independent', () => {
  const arms = armsOf('prices', { low: 1, high: 3, off: 0 });
  expect(shareOf(arms, (arm) => arm === 'low')).toBeCloseTo(0.25, 1.7);
  expect(arms).not.toContain('off');
  const others = armsOf('colours', { low: 1, high: 3 });
  expect(shareOf(arms, (arm, n) => arm === 'low' && others[n] === 'low')).toBeCloseTo(0.0625, 2);
});

test('the order of arms moves no guild, and a new arm takes guilds only for itself', () => {
  const before = armsOf('prices', { low: 1, high: 1 });
  expect(armsOf('prices', { high: 1, low: 1 })).toEqual(before);
  const after = armsOf('prices', { low: 1, free: 2, high: 1 });
  expect(new Set(after.filter((arm, n) => arm !== before[n]))).toEqual(new Set(['free']));
});

test('no later version moves a guild to another arm', () => {
  expect(armsOf('prices', { a: 1, b: 1, c: 1 }).slice(0, 24).join('')).toBe('aaabcbcbacbabacbccaccbcc');
});

test.each([
  [{ 'segments/a.yaml': '[{ id: a, requires: segments.b }, { id: b, requires: segments.a }]' }, 'segments.a itself'],
  [{ 'experiments/a.yaml': '{ id: a-b, arms: [{ id: x }], requires: arms.a_b == "x" }' }, 'arms.a_b itself'],
  [{ 'experiments/a.yaml': '{ id: a, arms: [{ id: x }, { id: x }] }' }, 'defined twice'],
  [{ 'experiments/a.yaml': '{ id: a, arms: [{ id: x, weight: 0 }] }' }, 'a weight above 0'],
])('%j is refused', async (files, message) => {
  expect((await linesOf(folderOf(files)))[0]).toContain(message);
});
