import { expect, test } from 'vitest';
import { apply, arena, striker, ticksOf } from '../support/arena.js';

test('each charge returns on its own timer', () => {
  const fight = arena({
    abilities: [
      {
        id: 'dart',
        range: 20,
        cooldown: 1,
        charges: { count: 2, recharge: 5 },
        actions: [{ type: 'damage', amount: 1 }],
      },
    ],
    a: [{ abilityIds: ['dart'] }],
  }).until(310);
  expect(ticksOf(fight.events('cast'))).toEqual([1, 31, 151, 181, 301]);
});

test('a dodge with two charges evades two of three blows that come at once', () => {
  const attackers = [0, 1, 2, 3, 4, 5, 6].map((slot) =>
    slot % 3 === 0 ? striker(10, { y: slot - 3 }) : { y: slot - 3 },
  );
  const fight = arena({
    effects: [{ id: 'slippery', stacking: 'stack', components: [{ type: 'evade' }] }],
    abilities: [
      {
        id: 'dodge',
        activation: 'triggered',
        trigger: 'attacked',
        charges: { count: 2, recharge: 9 },
        actions: [apply('slippery', { to: 'self' })],
      },
    ],
    a: attackers,
    b: [{ abilityIds: ['dodge'] }],
  }).until(1);
  expect(fight.events('miss').map(({ outcome }) => outcome)).toEqual(['dodge', 'dodge']);
  expect(fight.b[0].health).toBe(990);
});
