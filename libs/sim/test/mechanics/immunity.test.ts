import { expect, test } from 'vitest';
import { apply, arena, effectsOn, once, striker } from '../support/arena.js';

const against = (immunity) =>
  arena({
    effects: [
      { id: 'ward', components: [{ type: 'immunity', ...immunity }] },
      { id: 'bleed', polarity: 'negative' },
      { id: 'gift', polarity: 'positive' },
      { id: 'stun', polarity: 'negative', tags: ['control'] },
    ],
    abilities: [once('cast', [apply('bleed'), apply('gift'), apply('stun')])],
    a: [striker(10, { abilityIds: ['cast'] })],
    b: [{ passiveIds: ['ward'] }],
  }).until(1).b[0];

test.each([
  [{ polarity: 'negative' }, ['ward', 'gift'], 990],
  [{ tags: ['control'] }, ['ward', 'bleed', 'gift'], 990],
  [{ damage: true }, ['ward', 'bleed', 'gift', 'stun'], 1000],
])('%j leaves %j and %i health', (immunity, effects, health) => {
  const unit = against(immunity);
  expect([effectsOn(unit), unit.health]).toEqual([effects, health]);
});
