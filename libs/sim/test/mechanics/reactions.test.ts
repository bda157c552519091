import { describe, expect, test } from 'vitest';
import { apply, CLOCKS, fought, once, striker, triggered } from '../support/arena.js';

const reactive = (id, on, actions, more = {}) => ({ id, components: [{ type: 'reactive', on, actions }], ...more });
const blow = once('blow', [{ type: 'damage', amount: 100 }]);

describe.each(CLOCKS)('in %s', (clock) => {
  test('a reaction does not answer its own chain', () => {
    const { taken } = fought(clock, 3, {
      effects: [reactive('zap', 'damage_dealt', [{ type: 'damage', to: 'other', amount: 5 }])],
      abilities: [blow],
      a: [{ abilityIds: ['blow'], passiveIds: ['zap'] }],
    });
    expect(taken).toEqual([0, 105]);
  });

  test('nor does a triggered ability, on any unit, though it flies', () => {
    const back = triggered('back', 'damage_taken', [{ type: 'damage', amount: 7 }], { projectile: true });
    const { taken } = fought(clock, 5, {
      abilities: [blow, back],
      a: [{ abilityIds: ['blow', 'back'] }],
      b: [{ abilityIds: ['back'] }],
    });
    expect(taken).toEqual([7, 100]);
  });

  test('a link made of reactions splits a hit in halves', () => {
    const partner = { side: 'allies', includeSelf: false, hasTags: ['linked'] };
    const halve = [
      { type: 'heal', amount: 'amount / 2' },
      { type: 'damage', raw: true, amount: 'amount / 2', to: partner },
    ];
    const { taken, report } = fought(clock, 3, {
      effects: [reactive('link', 'damage_taken', halve, { tags: ['linked'] })],
      abilities: [blow],
      a: [{ abilityIds: ['blow'] }],
      b: [1, 5].map((x) => ({ x, passiveIds: ['link'] })),
    });
    expect([taken[1] - report[1].healingReceived, taken[2]]).toEqual([50, 50]);
  });

  test.each([
    [100, [7]],
    [40, []],
  ])("a selector reads the trigger's amount of %d", (damage, expected) => {
    const { hits } = fought(clock, 3, {
      effects: [reactive('echo', 'attack_hit', [{ type: 'damage', amount: 7, to: { where: 'amount > 50' } }])],
      abilities: [
        triggered('aim', 'attack_hit', [{ type: 'damage', amount: 7 }], { target: { where: 'amount > 50' } }),
      ],
      a: [striker(damage, { passiveIds: ['echo'], abilityIds: ['aim'] })],
    });
    expect([hits('echo').slice(0, 1), hits('aim').slice(0, 1)]).toEqual([expected, expected]);
  });

  test.each([
    [{}, [30, 30, 30, 0]],
    [{ share: 0.2 }, [72, 9, 9, 0]],
    [{ with: { side: 'allies', includeSelf: false, prefer: 'farthest' }, share: 1 }, [0, 0, 0, 90]],
  ])('share_damage with %j divides a hit of 90 as %j', (settings, expected) => {
    const { taken } = fought(clock, 3, {
      effects: [{ id: 'link', components: [{ type: 'share_damage', ...settings }] }],
      abilities: [once('blow', [{ type: 'damage', amount: 90 }])],
      a: [{ abilityIds: ['blow'] }],
      b: [...[1, 3, 5].map((x) => ({ x, passiveIds: ['link'] })), { x: 8 }],
    });
    expect(taken.slice(1)).toEqual(expected);
  });

  test("a guardian takes its ward's damage after the ward's armor, and is credited to the attacker", () => {
    const ward = apply('guard', { to: { side: 'allies', includeSelf: false } });
    const { taken, report } = fought(clock, 3, {
      effects: [{ id: 'guard', components: [{ type: 'share_damage', with: 'source', share: 0.6 }] }],
      abilities: [blow, triggered('vow', 'battle_start', [ward])],
      a: [{ abilityIds: ['blow'] }],
      b: [{ attributes: { physical_armor: 100 } }, { x: 5, abilityIds: ['vow'], attributes: { physical_armor: 900 } }],
    });
    expect([taken, report[0].damageDealt]).toEqual([[0, 20, 30], { physical: 50 }]);
  });
});
