import { expect, test } from 'vitest';
import { arena, once, striker, ticksOf } from '../support/arena.js';

test('overtime raises damage', () => {
  const fight = arena({ settings: { overtimeSeconds: 1, overtimeDamagePerSecond: 3 }, a: [striker(10)] }).until(61);
  expect(fight.events('damage').map(({ amount }) => amount)).toEqual([10, 11, 41]);
  expect(ticksOf(fight.events('overtime'))).toEqual([30]);
});

test('150 seconds is a draw', () => {
  expect(arena({}).result()).toMatchObject({ winner: 'draw', ticks: 4500, unitTicks: 9000 });
});

test('effects that set each other off without end are an error that names them', () => {
  const echo = { type: 'reactive', on: 'damage_taken', actions: [{ type: 'damage', to: 'other', amount: 1 }] };
  const fight = arena({
    effects: [{ id: 'echo', components: [echo] }],
    a: [striker(1, { passiveIds: ['echo'] })],
    b: [{ passiveIds: ['echo'] }],
  });
  expect(() => fight.result()).toThrow(/Tick 1 has more than \d+ events.*"echo"/);
});

test('a formula that is not finite is an error that names it', () => {
  const fight = arena({
    abilities: [once('oops', [{ type: 'damage', amount: '1 / target.resource' }])],
    a: [{ abilityIds: ['oops'] }],
  });
  expect(() => fight.result()).toThrow(/"1 \/ target.resource" in "oops" gave Infinity/);
});
