import { expect, test } from 'vitest';
import { moveHome, noteAbsence, noteReturn, pointOf, tileAt, updateMember } from '../src/index.js';
import { CITY, Game, NORTH_PASS, refusal, SOUTH_PASS } from './game.js';

const DAY_MS = 86_400_000;
const move = (game, guildId, x, y) => refusal(() => moveHome(game.world, guildId, tileAt(x, y)));

test('a home moves to a free tile with its shield and damage, and then waits', () => {
  const game = new Game({ shieldSeconds: 500, movePauseSeconds: 10 });
  const [home, other] = [game.world.update(game.guild('a1'), { durability: 7 }), pointOf(game.guild('b1').tile)];
  expect(move(game, 'c1', 5, 5)).toBe('not_found');
  for (const [x, y] of [
    [other.x, other.y],
    [40, 10],
    [21, 22],
    [58, 38],
    [99, 3],
  ])
    expect(move(game, 'a1', x, y)).toBe('blocked_tile');
  expect(move(game, 'a1', 50, 20)).toBe('accepted');
  expect(game.site(50, 20)).toMatchObject({ id: home.id, durability: 7, shieldUntil: 500_000 });
  expect(game.world.siteAt(home.tile)).toBeUndefined();
  expect(move(game, 'a1', 5, 5)).toBe('locked');
  game.run(10);
  expect(move(game, 'a1', 5, 5)).toBe('accepted');
});

test('a home does not move with a march out, nor to dodge one', () => {
  const game = new Game();
  const { x, y } = pointOf(game.guild('a1').tile);
  const raider = game.march('b1', [30, 38], 'plunder', [x, y]);
  expect([move(game, 'a1', 5, 5), move(game, 'b1', 5, 5)]).toEqual(['in_use', 'in_use']);
  game.order(raider, 'recall');
  expect(move(game, 'a1', 5, 5)).toBe('accepted');
});

test("a home jumps neither a closed pass nor into an enemy's region", () => {
  const game = new Game({ movePauseSeconds: 0 });
  const { ground } = game.world;
  const west = {
    name: 'West',
    polygon: [
      [0, 0],
      [40, 0],
      [40, 40],
      [0, 40],
    ],
  };
  game.world.ground = Object.create(ground, { map: { value: { ...ground.map, regions: [west] } } });
  const give = (tile, allianceId) => game.world.update(game.world.siteAt(tile), { allianceId });
  game.guild('a1');
  for (const tile of [CITY, NORTH_PASS, SOUTH_PASS]) give(tile, 'b');
  expect([move(game, 'a1', 50, 20), move(game, 'a1', 5, 5)]).toEqual(['unreachable', 'accepted']);
  give(NORTH_PASS, undefined);
  expect([move(game, 'a1', 50, 20), move(game, 'a1', 5, 5)]).toEqual(['accepted', 'not_permitted']);
  updateMember(game.world, { guildId: 'a1', name: 'a1', allianceId: 'b' });
  expect(move(game, 'a1', 5, 5)).toBe('accepted');
});

test('a home has a day from the first notice, however overdue, and a return starts it afresh', () => {
  const game = new Game();
  const { world } = game;
  game.guild('a1');
  const stands = (ms) => ((world.now += ms), noteAbsence(world, 'a1', 0), world.table.homes.has('a1'));
  expect([stands(0), stands(DAY_MS - 1)]).toEqual([true, true]);
  noteReturn(world, 'a1');
  expect([stands(1), stands(DAY_MS - 1), stands(1)]).toEqual([true, true, false]);
});

test("a deleted guild's ruin goes at the first notice", () => {
  const game = new Game();
  game.world.update(game.guild('a1'), { name: '' });
  noteAbsence(game.world, 'a1', 0);
  expect([game.world.table.homes.size, game.events('homeRemoved')]).toEqual([0, []]);
});

test.each([
  [{}, {}, { gold: 10 }],
  [{ isNewcomer: true }, {}, undefined],
  [{}, { isNewcomer: true }, undefined],
])('under the brakes a victor %o takes from a loser %o only %o', (ofVictor, ofLoser, spoils) => {
  const game = new Game();
  game.world.environment.hasBrakes = true;
  const loser = game.march('a1', [5, 5], 'stay', undefined, ofLoser);
  game.world.update(game.row(loser), { load: { gold: 10, 'relic:crown': 1 } });
  const victor = game.march('b1', [4, 5], 'move', [5, 5], ofVictor);
  game.until(() => game.fights.length > 0);
  game.settle('a');
  expect([game.row(victor).spoils, game.row(loser).load]).toEqual([
    spoils,
    { 'relic:crown': 1, ...(!spoils && { gold: 10 }) },
  ]);
});
