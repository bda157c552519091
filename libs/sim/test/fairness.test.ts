import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileRules, freezeInput, RealtimeBattle } from '#sim';
import { starter } from './support/arena.js';
import { teamsOf } from './support/teams.js';
import { wildPacks } from './support/wild-content.js';

const diceless = { ...starter, items: starter.items.filter(({ id }) => id !== 'bent-coin') };
const starterRules = compileRules(starter);

function isReflection(one, other) {
  const sameEffect = (effect, place) =>
    ['rule', 'stacks', 'endsAt', 'shield'].every((key) => effect[key] === other.effects[place][key]);
  return (
    one.x === -other.x &&
    ['y', 'health', 'resource', 'flags', 'alive', 'form'].every((key) => one[key] === other[key]) &&
    one.effects.length === other.effects.length &&
    one.effects.every(sameEffect)
  );
}

function expectInBounds(rules, unit) {
  const max = (id) => unit.stats[rules.attributes.slot(id)];
  const hasHealth = unit.alive ? unit.health > 0 && unit.health <= max('max_health') : unit.health === 0;
  const hasResource = unit.resource >= 0 && unit.resource <= max('max_resource');
  const isInside = Math.abs(unit.x) <= 10 && Math.abs(unit.y) <= 7;
  if (!hasHealth || !hasResource || !isInside) expect.fail(`Unit ${unit.index} is out of bounds.`);
}

/** Fights a against b beside b against a. With no tolerance, each is the other's reflection at every tick. */
function expectSidesNotToMatter(rules, a, b) {
  const [one, other] = [
    [a, b],
    [b, a],
  ].map((teams) => new RealtimeBattle(rules, freezeInput(rules, { teams }), '1'));
  const count = a.units.length + b.units.length;
  for (;;) {
    for (let index = 0; index < count; index++) {
      const unit = one.battle.units[index];
      expectInBounds(rules, unit);
      if (isReflection(unit, other.battle.units[(index + b.units.length) % count])) continue;
      expect.fail(`Unit ${index} differs from its reflection at tick ${one.battle.now}.`);
    }
    if (one.winner) break;
    one.step();
    other.step();
  }
  expect(other.winner).toBe({ a: 'b', b: 'a', draw: 'draw' }[one.winner]);
  return one.winner;
}

function check(property, runs) {
  const numRuns = runs * Number(process.env.GUILDHALL_FUZZ_SCALE ?? 1);
  const { failed, errorInstance } = fc.check(property as fc.IProperty<unknown[]>, {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
  if (failed) throw errorInstance;
}

test('a team and its reflection are symmetric at every tick, and draw', () => {
  check(
    fc.property(teamsOf(diceless), (team) => {
      expect(expectSidesNotToMatter(starterRules, team, team)).toBe('draw');
    }),
    60,
  );
});

test('swapping two teams reflects their battle', () => {
  check(
    fc.property(teamsOf(diceless), teamsOf(diceless), (a, b) => void expectSidesNotToMatter(starterRules, a, b)),
    60,
  );
});

test('so it does with mechanics thrown together at random', () => {
  const battles = wildPacks.chain((pack) => fc.tuple(fc.constant(pack), teamsOf(pack, 4), teamsOf(pack, 4)));
  let fought = 0;
  let runaways = 0;
  check(
    fc.property(battles, ([pack, a, b]) => {
      try {
        expectSidesNotToMatter(compileRules(pack), a, b);
        expectSidesNotToMatter(compileRules(pack), a, a);
        fought++;
      } catch (error) {
        if (!/set each other off/.test(error.message)) throw error;
        runaways++;
      }
    }),
    100,
  );
  expect(fought).toBeGreaterThan(runaways * 2);
});
