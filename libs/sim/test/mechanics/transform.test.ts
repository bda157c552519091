import { expect, test } from 'vitest';
import { apply, CLOCKS, fought, striker, triggered } from '../support/arena.js';

const form = (relicId, duration) => ({ id: `as-${relicId}`, duration, components: [{ type: 'transform', relicId }] });
const relics = [
  { id: 'bear', ...striker(70, { attributes: { max_health: 3000 } }) },
  { id: 'drake', ...striker(90) },
];

test.each(CLOCKS)('in %s, a unit fights as a named relic for a while, with its share of health', (clock) => {
  const { events, hits } = fought(clock, 7, {
    relics,
    effects: [form('bear', 2.5)],
    abilities: [triggered('shift', 'battle_start', [apply('as-bear', { to: 'self' })])],
    a: [striker(10, { abilityIds: ['shift'], spec: { startingHealth: 0.5 } })],
  });
  expect(events('form').map(({ tick, relic }) => `${tick} ${relic}`)).toEqual(['0 bear', '75 a0']);
  expect(
    events('health')
      .map(({ health }) => health)
      .slice(-2),
  ).toEqual([1500, 500]);
  expect([hits('bear')[0], hits('a0')[0]]).toEqual([70, 10]);
});

test.each(CLOCKS)('in %s, a new form ends the one before', (clock) => {
  const { events } = fought(clock, 3, {
    relics,
    effects: [form('bear', -1), form('drake', -1)],
    abilities: [triggered('phase', 'attack', [apply('as-drake', { to: 'self' })])],
    a: [striker(10, { passiveIds: ['as-bear'], abilityIds: ['phase'] })],
  });
  expect(events('form').map(({ relic }) => relic)).toEqual(['bear', 'a0', 'drake']);
});
