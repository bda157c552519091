import { expect, test } from 'vitest';
import { apply, arena, once, striker, ticksOf } from '../support/arena.js';

test('overtime raises damage', () => {
  const fight = arena({ settings: { overtimeSeconds: 1, overtimeDamagePerSecond: 3 }, a: [striker(10)] }).until(61);
  expect(fight.events('damage').map(({ amount }) => amount)).toEqual([10, 11, 41]);
  expect(ticksOf(fight.events('overtime'))).toEqual([30]);
});

test('150 seconds is a draw', () => {
  expect(arena({}).result()).toMatchObject({ winner: 'draw', ticks: 4500, unitTicks: 9000 });
});

test('effects that set each other off without end are an error that names them', () => {
  const again = { type: 'on_apply', actions: [{ type: 'apply_effect', effectId: 'echo', when: 'time >= 0' }] };
  const onHit = [{ type: 'apply_effect', effectId: 'echo' }];
  const fight = arena({ effects: [{ id: 'echo', components: [again] }], a: [striker(1, { attack: { onHit } })] });
  expect(() => fight.result()).toThrow(/Tick 1 has more than \d+ events.*"echo"/);
});

test('a surface that renews itself under a unit without end is an error that names it', () => {
  const splash = { type: 'element', elementId: 'splash' };
  const fight = arena({
    elements: [{ id: 'splash', name: 'Splash', leaves: 'spring' }],
    surfaces: [{ id: 'spring', name: 'Spring', onContact: [splash], reactions: { splash: { creates: 'spring' } } }],
    abilities: [once('dig', [splash])],
    a: [{ abilityIds: ['dig'] }],
  });
  expect(() => fight.result()).toThrow(/Tick 1 has more than \d+ events.*"spring"/);
});

test('an effect that breeds on a unit is an error that names it', () => {
  const breed = { type: 'periodic', interval: 1, actions: [apply('rabbit')] };
  const fight = arena({
    effects: [{ id: 'rabbit', stacking: 'separate', components: [breed] }],
    a: [{ passiveIds: ['rabbit'] }],
  });
  expect(() => fight.result()).toThrow('At tick 330, "rabbit" passes the limit of 2000 effects on one unit.');
});

test('a formula that is not finite is an error that names it', () => {
  const fight = arena({
    abilities: [once('oops', [{ type: 'damage', amount: '1 / target.resource' }])],
    a: [{ abilityIds: ['oops'] }],
  });
  expect(() => fight.result()).toThrow(/"1 \/ target.resource" in "oops" gave Infinity/);
});
