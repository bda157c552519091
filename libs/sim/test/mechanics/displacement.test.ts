import { expect, test } from 'vitest';
import { arena, once } from '../support/arena.js';

const thrown = (action, b = {}) =>
  arena({
    settings: { displacementEffectId: 'aloft' },
    effects: [
      { id: 'aloft', polarity: 'negative', fixedDuration: true, unremovable: true, components: [{ type: 'control' }] },
      { id: 'steady', components: [{ type: 'immunity', polarity: 'negative' }] },
    ],
    abilities: [once('throw', [action])],
    a: [{ abilityIds: ['throw'] }],
    b: [{ x: 4, ...b }],
  }).until(60);
const knockback = { type: 'displace', direction: 'away', distance: 3, seconds: 1 };

test('a knockback throws its whole distance, or to the wall', () => {
  expect(thrown(knockback).b[0].x).toBeCloseTo(7);
  expect(thrown({ ...knockback, distance: 50 }).b[0].x).toBe(10);
});

test('a pull stops when the bodies touch', () => {
  expect(thrown({ ...knockback, direction: 'toward', distance: 50 }).b[0].x).toBeCloseTo(-0.2);
});

test('a teleport puts the caster behind its target, or before it', () => {
  expect(thrown({ type: 'teleport' }).a[0].x).toBeCloseTo(4.8);
  expect(thrown({ type: 'teleport', place: 'before', gap: 1 }).a[0].x).toBeCloseTo(2.2);
});

test('a thrown enemy is knocked up for the whole flight, whatever its tenacity', () => {
  const fight = thrown(knockback, { attributes: { debuff_duration_received: 0.1 } });
  expect(fight.events('effect_end')).toMatchObject([{ effect: 'aloft', tick: 31 }]);
});

test('immunity prevents the throw', () => {
  const fight = thrown(knockback, { passiveIds: ['steady'] });
  expect([fight.b[0].x, fight.events('immune').length]).toEqual([4, 1]);
});
