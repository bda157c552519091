import { describe, expect, test } from 'vitest';
import { CLOCKS, fought, once } from '../support/arena.js';

const setToZero = { type: 'change_pool', pool: 'health', operation: 'set', value: 0 };

describe.each(CLOCKS)('in %s', (clock) => {
  test.each([{ type: 'kill' }, setToZero])('%j is final, passes immunity, and is reported', (action) => {
    const mend = [
      { type: 'heal', amount: 500 },
      { type: 'change_pool', pool: 'health', value: 500 },
    ];
    const { winner, report } = fought(clock, 5, {
      effects: [{ id: 'stone', components: [{ type: 'immunity', damage: true }] }],
      abilities: [once('execute', [action, ...mend])],
      a: [{ abilityIds: ['execute'] }],
      b: [{ passiveIds: ['stone'], spec: { startingHealth: 0.2 } }],
    });
    expect(winner).toBe('a');
    expect(report[0]).toMatchObject({ damageDealt: { direct: 200 }, kills: 1, healingDone: 0, overkill: 0 });
  });

  test.each([
    [[{ type: 'damage', amount: 5000 }], { physical: 1000 }, 4000],
    [[{ type: 'change_pool', pool: 'health', value: -5000 }], { direct: 1000 }, 4000],
    [
      [
        { type: 'damage', amount: 1200 },
        { type: 'damage', amount: 300, damageType: 'magic' },
      ],
      { physical: 1000, magic: 0 },
      500,
    ],
    [
      [
        { type: 'damage', amount: 1200 },
        { type: 'heal', amount: 300 },
      ],
      { physical: 1200 },
      0,
    ],
  ])('%j on 1,000 health deals %j, and %d of overkill', (actions, damageDealt, overkill) => {
    const { report } = fought(clock, 3, { abilities: [once('cast', actions)], a: [{ abilityIds: ['cast'] }] });
    expect(report).toMatchObject([{ damageDealt, overkill }, { damageTaken: damageDealt }]);
  });

  test('health that is added directly is healing, up to the maximum', () => {
    const { report } = fought(clock, 3, {
      abilities: [once('cast', [{ type: 'change_pool', to: 'self', pool: 'health', value: 900 }])],
      a: [{ abilityIds: ['cast'], spec: { startingHealth: 0.7 } }],
    });
    expect(report[0].healingDone).toBe(300);
  });
});
