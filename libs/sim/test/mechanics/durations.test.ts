import { expect, test } from 'vitest';
import { apply, arena, once, striker, ticksOf } from '../support/arena.js';

test.each([
  [{ polarity: 'positive' }, 30 * 2 * 3],
  [{ polarity: 'negative' }, 30 * 4 * 0.5],
  [{ polarity: 'neutral' }, 30],
  [{ polarity: 'negative', fixedDuration: true }, 30],
  [{ duration: 0 }, 0],
])('an effect with %j lasts %i ticks', (effect, ticks) => {
  const fight = arena({
    effects: [{ id: 'timed', duration: 1, ...effect }],
    abilities: [once('cast', [apply('timed')])],
    a: [{ abilityIds: ['cast'], attributes: { buff_duration_applied: 2, debuff_duration_applied: 4 } }],
    b: [{ attributes: { buff_duration_received: 3, debuff_duration_received: 0.5 } }],
  }).until(200);
  expect(ticksOf(fight.events('effect_end'))).toEqual([1 + ticks]);
});

test('a duration can count the occurrences of a trigger', () => {
  const fight = arena({
    effects: [{ id: 'brittle', until: { trigger: 'was_hit', count: 3 } }],
    a: [striker(1)],
    b: [{ passiveIds: ['brittle'] }],
  }).until(200);
  expect(ticksOf(fight.events('effect_end'))).toEqual([61]);
});

test('actions run when an effect lands and when it runs out', () => {
  const hurt = (amount) => [{ type: 'damage', amount }];
  const fight = arena({
    effects: [
      {
        id: 'bomb',
        duration: 2,
        components: [
          { type: 'on_apply', actions: hurt(5) },
          { type: 'on_expire', actions: hurt(70) },
        ],
      },
    ],
    abilities: [once('cast', [apply('bomb')])],
    a: [{ abilityIds: ['cast'] }],
  }).until(100);
  expect(fight.events('damage')).toMatchObject([
    { tick: 1, amount: 5 },
    { tick: 61, amount: 70, source: 0 },
  ]);
});
