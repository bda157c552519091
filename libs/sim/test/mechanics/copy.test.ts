import { expect, test } from 'vitest';
import { apply, arena, effectsOn, once } from '../support/arena.js';

test("a copy takes an ally's numbers, abilities and passives, keeps its items, and gives it all back", () => {
  const fight = arena({
    effects: [{ id: 'mirror', duration: 1, components: [{ type: 'copy' }] }, { id: 'gift' }],
    abilities: [
      once('mimic', [apply('mirror', { to: 'self' })], { target: { side: 'allies', includeSelf: false } }),
      once('zap', [{ type: 'damage', amount: 1 }]),
    ],
    items: [{ id: 'ring', modifiers: { ability_power: 1 } }],
    a: [
      { abilityIds: ['mimic'], modifiers: { ability_power: 10 }, spec: { itemIds: ['ring'], startingHealth: 0.5 } },
      {
        y: 2,
        attributes: { max_health: 3000 },
        modifiers: { ability_power: 70 },
        abilityIds: ['zap'],
        passiveIds: ['gift'],
      },
    ],
  });
  const [unit] = fight.a;
  const state = () => [unit.health, fight.stat(unit, 'ability_power'), effectsOn(unit), unit.abilities.length];
  fight.until(10);
  expect(state()).toEqual([1500, 71, ['gift', 'mirror'], 2]);
  expect(fight.b[0].health).toBe(998);
  fight.until(31);
  expect(state()).toEqual([500, 11, [], 1]);
});
