import { expect, test } from 'vitest';
import { apply, arena, healthOf, once, ticksOf } from '../support/arena.js';

test.each([
  [1, 160, 151],
  [2, 320, 301],
])('160 health over 5 s, with its duration ×%i, heals %i', (buff_duration_applied, healed, lastTick) => {
  const fight = arena({
    effects: [
      { id: 'mend', polarity: 'positive', duration: 5, components: [{ type: 'heal_over_time', perSecond: '160 / 5' }] },
    ],
    abilities: [once('cast', [apply('mend', { to: 'self' })])],
    a: [{ abilityIds: ['cast'], attributes: { buff_duration_applied }, spec: { startingHealth: 0.1 } }],
  }).until(400);
  expect(fight.a[0].health).toBe(100 + healed);
  expect(ticksOf(fight.events('heal')).at(-1)).toBe(lastTick);
});

test('damage over time first fires after a whole interval, by stacks and through armor', () => {
  const fight = arena({
    effects: [
      {
        id: 'burn',
        duration: 1,
        components: [{ type: 'damage_over_time', perSecond: 40, interval: 0.5, damageType: 'magic' }],
      },
    ],
    abilities: [once('cast', [apply('burn', { stacks: 3 })])],
    a: [{ abilityIds: ['cast'] }],
    b: [{ attributes: { magic_armor: 100 } }],
  }).until(100);
  expect(fight.events('damage')).toMatchObject([
    { tick: 16, amount: 30 },
    { tick: 31, amount: 30 },
  ]);
});

test('a periodic effect can reach a zone round its bearer', () => {
  const pulse = {
    type: 'periodic',
    interval: 1,
    zone: { shape: 'circle', radius: 3 },
    actions: [{ type: 'damage', to: 'impact', amount: 7 }],
  };
  const { b } = arena({
    effects: [{ id: 'aura', components: [pulse] }],
    a: [{ passiveIds: ['aura'] }],
    b: [{}, { x: 6 }],
  }).until(90);
  expect(healthOf(b)).toEqual([979, 1000]);
});
