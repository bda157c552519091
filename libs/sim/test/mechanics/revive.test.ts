import { describe, expect, test } from 'vitest';
import { apply, arena, CLOCKS, effectsOn, fought, modify, once, striker, triggered } from '../support/arena.js';

const rebirth = (more = {}) =>
  triggered('rebirth', 'death', [{ type: 'revive', to: 'self', healthShare: 0.5, ...more }], { usesPerBattle: 1 });
const smite = once('smite', [{ type: 'kill' }]);

describe.each(CLOCKS)('in %s', (clock) => {
  test('the last of a team rises, fights on, and stays dead the second time', () => {
    const { winner, events, taken, report } = fought(clock, 30, {
      abilities: [rebirth()],
      a: [striker(10, { abilityIds: ['rebirth'] })],
      b: [striker(250)],
    });
    expect([winner, events('death').length, taken[0], report[1].kills]).toEqual(['b', 2, 1500, 2]);
    expect(events('revive')).toMatchObject([{ unit: 0, source: 0, cause: 'rebirth', health: 500 }]);
    expect(events('attack').some(({ unit, tick }) => unit === 0 && tick > events('revive')[0].tick)).toBe(true);
  });

  test('a team that waits for a revival is not beaten', () => {
    const { winner, events, report } = fought(clock, 10, {
      abilities: [rebirth({ delay: 3 }), smite],
      a: [{ abilityIds: ['rebirth'] }],
      b: [{ abilityIds: ['smite'], attributes: { move_speed: 2 } }],
    });
    expect([winner, events('revive')[0].tick - events('death')[0].tick]).toEqual(['draw', 90]);
    expect(report[0].diedAtTick).toBe(null);
  });

  test.each([
    triggered('raise', 'ally_died', [{ type: 'revive' }]),
    once('raise', [{ type: 'revive' }], { target: { side: 'allies', dead: true }, castTime: 0.5 }),
    once('raise', [{ type: 'revive', to: { side: 'allies', dead: true, count: 9 } }], {
      useCondition: 'self.dead_allies > 0',
    }),
  ])('an ally is raised, in way %#', (raise) => {
    const { events } = fought(clock, 8, {
      abilities: [raise, smite],
      a: [{}, { x: 6, abilityIds: ['raise'] }],
      b: [{ abilityIds: ['smite'] }],
    });
    expect(events('revive')).toMatchObject([{ unit: 0, source: 1, health: 1000 }]);
  });
});

test('the revived keep their passives and lose the rest, and the living are left alone', () => {
  const fight = arena({
    effects: [
      { id: 'hardy', components: [modify({ max_health: 200 })] },
      { id: 'curse', components: [modify({ max_health: -600 }), { type: 'control' }] },
    ],
    abilities: [rebirth(), once('doom', [apply('curse'), { type: 'revive', healthShare: 0.1 }, { type: 'kill' }])],
    a: [{ abilityIds: ['rebirth'], passiveIds: ['hardy'] }],
    b: [{ abilityIds: ['doom'] }],
  }).until(2);
  expect([fight.a[0].health, fight.a[0].flags, effectsOn(fight.a[0])]).toEqual([600, 0, ['hardy']]);
});
