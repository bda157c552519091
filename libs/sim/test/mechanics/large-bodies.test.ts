import { expect, test } from 'vitest';
import { arena, healthOf, once } from '../support/arena.js';

const giant = (x, y) => ({ x, y, attributes: { size: 10 } });
const blow = (to) => [{ type: 'damage', to, amount: 10 }];

test.each([
  ['a selector', once('blow', blow({ range: 3.6 })), giant(8, 0)],
  ['a circle', once('blow', blow('impact'), { zone: { shape: 'circle', radius: 4, around: 'self' } }), giant(8, 0)],
  [
    'the corner of a line',
    once('blow', blow('impact'), { activation: 'self', useCondition: true, zone: { shape: 'line', length: 4 } }),
    giant(8, 5),
  ],
])('%s reaches a large body by its edge, however far its centre is', (_, ability, body) => {
  const fight = arena({ abilities: [ability], a: [{ abilityIds: ['blow'] }], b: [body] }).until(1);
  expect(healthOf(fight.b)).toEqual([990]);
});
