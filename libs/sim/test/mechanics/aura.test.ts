import { describe, expect, test } from 'vitest';
import { arena, CLOCKS, effectsOn, fought, modify, once, striker } from '../support/arena.js';

const auraOf = (more = {}, bonus = 'self.ability_power') => [
  { id: 'banner', components: [{ type: 'aura', effectId: 'bold', radius: 2, ...more }] },
  { id: 'bold', components: [modify({ attack_damage: bonus })] },
];
const holder = (ability_power, more = {}) => ({ passiveIds: ['banner'], attributes: { ability_power }, ...more });
const smite = once('smite', [{ type: 'kill' }], { warmup: 2.5 });

describe.each(CLOCKS)('in %s', (clock) => {
  test('an aura helps those near, until its bearer dies', () => {
    const { hits } = fought(clock, 8, {
      effects: auraOf(),
      abilities: [smite],
      a: [holder(5), striker(10, { x: 2 }), striker(10, { x: 8 })],
      b: [{ abilityIds: ['smite'] }],
    });
    expect([[...new Set(hits('a1'))], [...new Set(hits('a2'))]]).toEqual([[15, 10], [10]]);
  });

  test('of two that overlap the stronger counts, and then the one that is left', () => {
    const { hits } = fought(clock, 8, {
      effects: auraOf(),
      abilities: [smite],
      a: [holder(9), holder(5, { x: 3 }), striker(10, { x: 2 })],
      b: [{ abilityIds: ['smite'] }],
    });
    expect([...new Set(hits('a2'))]).toEqual([19, 15]);
  });

  test('its effect follows its bearer, and outlasts the loss of a weaker aura', () => {
    const { hits, events } = fought(clock, 8, {
      effects: auraOf({}, 'self.ability_power + self.missing_health / 100'),
      abilities: [smite, once('cut', [{ type: 'damage', amount: 500, to: { prefer: 'farthest' } }], { warmup: 4.5 })],
      a: [holder(1), holder(5, { x: 3 }), striker(10, { x: 2 })],
      b: [{ abilityIds: ['smite', 'cut'] }],
    });
    expect([...new Set(hits('a2'))]).toEqual([15, 20]);
    expect(events('effect_end').filter(({ unit }) => unit === 2)).toEqual([]);
  });

  test('one that reads what it raises does not compound through its bearer', () => {
    const { hits } = fought(clock, 5, {
      effects: auraOf({}, 'self.attack_damage / 2'),
      a: [striker(100, { passiveIds: ['banner'] }), striker(10, { x: 2 })],
      b: [{ attributes: { max_health: 9000 } }],
    });
    expect([[...new Set(hits('a0'))], [...new Set(hits('a1'))]]).toEqual([[150], [60]]);
  });
});

test('an enemy gains the effect as it walks in, and loses it when it is thrown out', () => {
  const shove = once('shove', [{ type: 'displace', direction: 'away', distance: 8 }], { warmup: 3 });
  const fight = arena({
    effects: auraOf({ affects: 'enemies' }),
    abilities: [shove],
    a: [holder(5, { abilityIds: ['shove'] })],
    b: [{ x: 5, attributes: { move_speed: 2 } }],
  });
  expect([30, 80, 110].map((tick) => effectsOn(fight.until(tick).b[0]))).toEqual([[], ['bold'], []]);
});

test('an aura can skip its bearer and choose by a formula, and ends with its own effect', () => {
  const [banner, bold] = auraOf({ includeSelf: false, when: 'target.has.beast' });
  const fight = arena({
    effects: [{ ...banner, duration: 1 }, bold],
    a: [holder(5, { tags: ['beast'] }), { y: 1, tags: ['beast'] }, { y: -1 }],
  });
  expect(fight.a.map(effectsOn)).toEqual([['banner'], ['bold'], []]);
  expect(fight.until(30).a.map(effectsOn)).toEqual([[], [], []]);
});
