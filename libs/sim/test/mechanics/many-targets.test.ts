import { describe, expect, test } from 'vitest';
import { CLOCKS, fought, once, striker, ticksOf } from '../support/arena.js';

const line = [1, 3, 5, 8].map((x) => ({ x }));
const chain = (more = {}) => ({ shape: 'chain', count: 9, range: 1.5, ...more });

describe.each(CLOCKS)('in %s', (clock) => {
  test.each([
    [9, [100, 50, 25, 0]],
    [2, [100, 50, 0, 0]],
  ])('a chain of %i jumps to the nearest within reach, once each', (count, expected) => {
    const bolt = once('bolt', [{ type: 'damage', to: 'impact', amount: '100 * pow(0.5, bounce)' }], {
      zone: chain({ count }),
    });
    const { taken, events } = fought(clock, 3, { abilities: [bolt], a: [{ abilityIds: ['bolt'] }], b: line });
    expect(taken.slice(1)).toEqual(expected);
    expect(events('bounce')[0]).toMatchObject({ source: 1, unit: 2, cause: 'bolt' });
  });

  test('an attack can bounce', () => {
    const { taken } = fought(clock, 2, { a: [striker(10, { attack: { zone: chain({ count: 2 }) } })], b: line });
    expect(taken.slice(1)).toEqual([20, 20, 0, 0]);
  });

  test.each([
    [3, [50, 0, 50, 50]],
    ['self.enemies / 2', [0, 0, 50, 50]],
    [9, [50, 50, 50, 50]],
  ])('a selector with a count of %s takes the best', (count, expected) => {
    const volley = once('volley', [
      { type: 'damage', amount: 50, to: { side: 'enemies', prefer: 'lowest_health', count } },
    ]);
    const b = [0.7, 1, 0.5, 0.2].map((startingHealth, y) => ({ y, spec: { startingHealth } }));
    expect(fought(clock, 3, { abilities: [volley], a: [{ abilityIds: ['volley'] }], b }).taken.slice(1)).toEqual(
      expected,
    );
  });

  test.each([
    ['self.enemies.beast * 10 + self.allies.beast', 21],
    ['target.allies_within(1.5) * 10 + target.allies_within(3.5)', 12],
    ['self.enemies_within(99) + self.dead_enemies + self.summon_count + self.is_summon', 4],
  ])('%s counts %i', (amount, expected) => {
    const { hits } = fought(clock, 3, {
      abilities: [once('probe', [{ type: 'damage', amount }])],
      a: [{ abilityIds: ['probe'], tags: ['beast'] }],
      b: line.map((unit, slot) => ({ ...unit, tags: slot < 2 ? ['beast'] : [] })),
    });
    expect(hits('probe')).toEqual([expected]);
  });

  test('a cooldown and a cost are worked out at each use', () => {
    const costs = { health: 'self.health / 2' };
    const pact = {
      id: 'pact',
      range: 20,
      cooldown: 'self.health > 600 ? 2 : 4',
      costs,
      actions: [{ type: 'damage', amount: 1 }],
    };
    const { events } = fought(clock, 8, { abilities: [pact], a: [{ abilityIds: ['pact'] }] });
    const [first, ...later] = ticksOf(events('cast'));
    expect(later.map((tick) => tick - first)).toEqual([60, 180]);
    expect(events('health').map(({ health }) => health)).toEqual([500, 250, 125]);
  });
});

test('dice in a cost show their middle, so that what is checked is what is paid', () => {
  const pact = once('pact', [{ type: 'damage', amount: 1 }], { costs: { health: 'random(100, 300)' } });
  const { events } = fought('realtime', 1, { abilities: [pact], a: [{ abilityIds: ['pact'] }] });
  expect(events('health')).toMatchObject([{ unit: 0, health: 800 }]);
});
