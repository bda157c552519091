import { expect, test } from 'vitest';
import { arena, healthOf, striker } from '../support/arena.js';

const effects = [{ id: 'veil', components: [{ type: 'stealth' }] }];

test('a hidden unit cannot be chosen, but a zone still hits it', () => {
  const fight = arena({
    effects,
    a: [striker(10, { attack: { zone: { shape: 'line', length: 9 } } })],
    b: [{ passiveIds: ['veil'] }, { x: 5 }],
  }).until(1);
  expect(fight.events('attack')).toMatchObject([{ target: 2 }]);
  expect(healthOf(fight.b)).toEqual([990, 990]);
});

test('a team that is wholly hidden is found', () => {
  expect(arena({ effects, a: [striker(10)], b: [{ passiveIds: ['veil'] }] }).until(1).b[0].health).toBe(990);
});
