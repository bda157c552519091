import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileRules, freezeInput, RealtimeBattle, unpackEvents } from '#sim';
import { starter } from './support/arena.js';
import { teamsOf, teamsWithWavesOf } from './support/teams.js';
import { wildPacks } from './support/wild-content.js';

const diceless = { ...starter, items: starter.items.filter(({ id }) => id !== 'bent-coin') };
const starterRules = compileRules(starter);

const eventsSeen = new Set();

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
  for (;;) {
    for (const side of [0, 1]) {
      const [units, reflections] = [one.battle.teams[side].members, other.battle.teams[1 - side].members];
      if (units.length !== reflections.length) expect.fail(`The teams differ in size at tick ${one.battle.now}.`);
      for (const unit of units) {
        expectInBounds(rules, unit);
        if (isReflection(unit, reflections[unit.slot])) continue;
        expect.fail(`Unit ${unit.index} differs from its reflection at tick ${one.battle.now}.`);
      }
    }
    if (one.winner) break;
    one.step();
    other.step();
  }
  for (const { type } of unpackEvents(one.battle.log)) eventsSeen.add(type);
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
  const battles = wildPacks.chain((pack) =>
    fc.tuple(fc.constant(pack), teamsWithWavesOf(pack, 4), teamsWithWavesOf(pack, 4)),
  );
  let fought = 0;
  let runaways = 0;
  eventsSeen.clear();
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
  expect(fought).toBeGreaterThan(runaways * 10);
  expect([...eventsSeen]).toEqual(
    expect.arrayContaining(['summon', 'dismiss', 'revive', 'wave', 'trait', 'bounce', 'form']),
  );
});
