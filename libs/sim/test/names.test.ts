import { expect, test } from 'vitest';
import { freezeInput, compileRules } from '#sim';
import { arena, once, starter } from './support/arena.js';

test.each([
  ['self.ability_power + self_ability_power + context.Self.ability_power', 21],
  ['target.health', 400],
  ['other.health_share', 0.5],
  ['context.Target.missing_health', 400],
  ['self.resource', 30],
  ['self.shield', 12],
  ['self.allies * 10 + self.enemies', 12],
  ['target.has.beast && !self.has.beast && !is_ally', 1],
  ['distance + time * 30 + stacks + amount', 4],
])('in a battle, %s is %d', (amount, expected) => {
  const fight = arena({
    effects: [{ id: 'ward', components: [{ type: 'shield', amount: 12 }] }],
    abilities: [once('probe', [{ type: 'damage', raw: true, amount }])],
    a: [
      {
        abilityIds: ['probe'],
        passiveIds: ['ward'],
        attributes: { ability_power: 7, max_resource: 50, starting_resource: 30 },
      },
    ],
    b: [{ tags: ['beast'], attributes: { max_health: 800 }, spec: { startingHealth: 0.5 } }, { x: 5 }],
  });
  expect(fight.until(1).events('damage')[0].amount).toBe(expected);
});

test('tags do not run out at 32', () => {
  const tags = Array.from({ length: 100 }, (_, number) => `tag${number}`);
  const b = tags.map((tag, number) => ({ tags: [tag], x: 1 + (number % 8), y: (number % 11) - 5 }));
  const fight = arena({
    abilities: [once('probe', [{ type: 'heal', amount: 1 }], { target: { hasTags: ['tag95'] } })],
    a: [{ abilityIds: ['probe'] }],
    b,
  });
  expect(fight.until(1).events('cast')[0].target).toBe(1 + 95);
});

test('an id that the pack lacks is refused before the battle, with a suggestion', () => {
  const team = { units: [{ relicId: 'tower-sheild' }] };
  expect(() => freezeInput(compileRules(starter), { teams: [team, team] })).toThrow(
    'There is no relic "tower-sheild". Did you mean "tower-shield"?',
  );
});
