import { expect, test } from 'vitest';
import { apply, arena, once } from '../support/arena.js';

const bad = (id, tier, duration, more = {}) => ({ id, tier, duration, polarity: 'negative', ...more });
const effects = [
  bad('bleed', 1, 5, { tags: ['dot'] }),
  bad('slow', 1, 9),
  bad('stun', 2, 2, { tags: ['control'] }),
  bad('curse', 3, 9),
  bad('fate', 1, 9, { unremovable: true }),
  { id: 'haste', polarity: 'positive', duration: 9 },
];

function removedBy(dispel) {
  const fight = arena({
    effects: [...effects, bad('inborn', 1, -1)],
    abilities: [
      once(
        'afflict',
        effects.map(({ id }) => apply(id)),
      ),
      once('wash', [{ type: 'dispel', ...dispel }], { warmup: 1 }),
    ],
    a: [{ abilityIds: ['afflict', 'wash'] }],
    b: [{ passiveIds: ['inborn'] }],
  }).until(40);
  return fight.events('effect_end').map(({ effect }) => effect);
}

test.each([
  [{ polarity: 'negative', power: 3 }, ['curse', 'stun', 'slow', 'bleed']],
  [{ polarity: 'negative', power: 2, maxCount: 2 }, ['stun', 'slow']],
  [{ tags: ['dot'], power: 3 }, ['bleed']],
  [{ polarity: 'positive' }, ['haste']],
])('%j removes %j', (dispel, removed) => {
  expect(removedBy(dispel)).toEqual(removed);
});
