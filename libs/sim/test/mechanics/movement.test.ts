import { expect, test } from 'vitest';
import { arena, striker } from '../support/arena.js';

const walker = (more = {}) => striker(10, { attributes: { move_speed: 3, attack_range: 0.6 }, ...more });
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

test('a unit walks into reach at its speed, and stops there', () => {
  const fight = arena({ a: [walker({ x: 5 })] });
  expect(fight.until(30).a[0].x).toBeCloseTo(-2);
  expect(apart(fight.until(90).a[0], fight.b[0])).toBeGreaterThan(1.1);
  expect(fight.b[0].health).toBe(980);
});

test('it walks round a body that stands in its way, without moving it', () => {
  const { a, b } = arena({ a: [walker({ x: 5 }), { x: 2 }] }).until(120);
  expect([a[1].x, a[1].y]).toEqual([-2, 0]);
  expect(b[0].health).toBeLessThan(1000);
});

test('bodies on one spot part', () => {
  const { a } = arena({ a: [{}, {}, {}] }).until(60);
  expect(Math.min(apart(a[0], a[1]), apart(a[1], a[2]), apart(a[0], a[2]))).toBeGreaterThan(0.75);
});

test('enemies on one spot part toward their own sides', () => {
  const fight = arena({});
  fight.a[0].x = fight.b[0].x = 0;
  expect([fight.until(3).a[0].x, fight.b[0].x]).toEqual([-0.3, 0.3]);
});
