import { expect, test } from 'vitest';
import { arena, once, striker } from '../support/arena.js';

const enemies = [
  { x: 1, attributes: { physical_armor: 20, max_health: 2000 } },
  { x: 3, attributes: { physical_armor: 50, max_health: 300 }, tags: ['beast'] },
  { x: 5, attributes: { physical_armor: 5, attack_damage: 90 }, spec: { startingHealth: 0.9 } },
  { x: 7, attributes: { physical_armor: 10 }, spec: { startingHealth: 0.4 } },
];

test.each([
  [{}, 0],
  [{ target: { prefer: 'farthest' } }, 3],
  [{ target: { prefer: 'farthest', range: 4 } }, 1],
  [{ target: { prefer: 'lowest_health' } }, 1],
  [{ target: { prefer: 'lowest_health_percent' } }, 3],
  [{ target: { prefer: 'highest_threat' } }, 2],
  [{ target: { prefer: 'highest_armor' } }, 1],
  [{ target: { prefer: 'lowest_armor' } }, 2],
  [{ target: { prefer: { tagged: ['beast'] } } }, 1],
  [{ target: { prefer: { formula: '-abs(distance - 6)' } } }, 2],
  [{ target: { hasTags: ['beast'] } }, 1],
  [{ target: { lacksTags: ['beast'], prefer: 'lowest_health' } }, 3],
  [{ target: { healthBelow: 0.95, healthAbove: 0.5 } }, 2],
  [{ target: { where: 'target.physical_armor == 10' } }, 3],
  [{ target: { healthBelow: 0.1, prefer: 'farthest' } }, 0],
  [{ finish: { below: 0.5 } }, 3],
  [{ finish: { below: 0.5, range: 3 } }, 0],
])('%j attacks enemy %i', (ai, slot) => {
  const fight = arena({ a: [striker(1, { spec: { ai } })], b: enemies }).until(1);
  expect(fight.events('attack')[0].target).toBe(1 + slot);
});

test('a unit rethinks at once when its target dies', () => {
  const fight = arena({ a: [striker(1000)], b: [{}, { x: 3 }] }).until(2);
  expect(fight.clock.fighters[0].target).toBe(fight.b[1]);
});

test('a unit retreats below one threshold, and returns above the other', () => {
  const ai = { retreat: { below: 0.3, until: 0.6 } };
  const fight = arena({
    a: [{ attributes: { move_speed: 1, health_regen: 100 }, spec: { ai, startingHealth: 0.2 } }, { y: 5 }],
  });
  expect(fight.until(120).a[0].x).toBeCloseTo(-5);
  expect(fight.until(150).a[0].x).toBeCloseTo(-4);
});

test('a kiting unit backs off to the far edge of its band, stopping for each shot', () => {
  const { a, b } = arena({
    a: [striker(1, { attributes: { move_speed: 2 }, spec: { ai: { kite: { min: 2, max: 4 } } } })],
  }).until(100);
  expect(b[0].x - a[0].x - 0.8).toBeCloseTo(4, 0);
  expect(b[0].health).toBe(996);
});

test.each([
  ['holds for a crowd', 4, 1, 0],
  ['casts at a crowd', 1, 1, 1],
  ['casts in panic', 4, 0.2, 1],
])('a unit that saves its spell %s', (_, y, startingHealth, casts) => {
  const fight = arena({
    abilities: [once('blast', [{ type: 'damage', to: 'impact', amount: 1 }], { zone: { shape: 'circle', radius: 1 } })],
    aiProfiles: [{ id: 'patient', holdCast: { targets: 2, panicBelow: 0.3 } }],
    a: [{ abilityIds: ['blast'], spec: { aiProfileId: 'patient', startingHealth } }],
    b: [{}, { y }],
  });
  expect(fight.until(30).events('cast')).toHaveLength(casts);
});
