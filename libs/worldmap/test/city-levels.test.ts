import { expect, test } from 'vitest';
import { worldSettings } from '#content';
import { drawMap, unpackMap } from '../src/files/index.js';
import { blankGrid, buildCamp, completeMap, declareWar, generateMap, isOpen, tileAt } from '../src/index.js';
import { Areas } from '../src/paths/areas.js';
import { CITY, Game, refusal } from './game.js';
import { tiledJson } from './tiled-json.js';

const GREAT = { walls: 2, mainLine: 5, demolitionLine: 7, camps: 9, lineLength: 2 };
const CAPITAL = {
  garrison: 3,
  durability: 90,
  garrisonEncounterId: 'knights',
  captureReward: { gold: 900 },
  plan: GREAT,
};
const levelsOf = (cityLevels) => worldSettings.parse({ cityLevels }).cityLevels;
const LEVELS = levelsOf([{ weight: 8 }, CAPITAL]);

test('a city is besieged by the plan and the numbers of its level, and pays its reward', () => {
  const game = new Game({ noticeSeconds: 10, cityLevels: [{}, CAPITAL] }, 2);
  const city = () => game.site(22, 22);
  expect(city()).toMatchObject({ tile: CITY, level: 2, garrison: 3, durability: 90 });
  game.world.update(game.site(20, 11), { allianceId: 'a', built: true });
  const roles = ['main', 'main', 'main', 'demolition'];
  const ids = roles.map((role, place) => game.march(`a${place}`, [20, 11], 'rally', [20, 11], { role }));
  expect(refusal(() => game.order(ids[0], 'move', [18, 19]))).toBe('blocked_tile');
  declareWar(game.world, 'a0', city().id);
  game.run(17);
  expect(ids.map((id) => game.place(id).join())).toEqual(['20,15', '21,15', '20,15', '20,13']);
  game.until(() => game.fights.length > 0);
  expect(game.place(game.fights[0].attackerId)).toEqual([20, 18]);

  game.referee = () => 'a';
  game.until(() => city().allianceId === 'a');
  const foes = game.world.events.flatMap(({ teams }) => teams?.[1].units[0].relicId ?? []);
  expect([foes.slice(0, 4), city().durability]).toEqual([['lance', 'lance', 'lance', 'spear'], 90]);
  expect(JSON.stringify(game.world.events)).toContain('{"gold":900}');
  game.run(20);
  expect(ids.map(game.state)).toEqual(Array(4).fill('rallied'));
});

test.each([
  ['a world drawn without levels ignores them', undefined, [CAPITAL], 50],
  ['a dropped level counts as the highest', 2, [{ durability: 70 }], 70],
  ['with every level dropped, the plain numbers hold', 2, [], 50],
])('%s', (_, level, later, durability) => {
  const game = new Game({ cityLevels: [{}, CAPITAL] }, level);
  game.world.environment.settings.cityLevels = levelsOf(later);
  game.world.update(game.site(20, 20), { durability: 1, recoverAt: 100, dueAt: 100 });
  game.run(1);
  expect(game.site(20, 20).durability).toBe(durability);
});

test('a built camp has its own numbers and team, keeps its losses, and is plain again once it falls', () => {
  const builtCamp = { garrison: 2, durability: 60, garrisonEncounterId: 'knights' };
  const game = new Game({ builtCamp, campBuildSeconds: 1 });
  const camp = () => game.site(20, 14);
  game.world.update(camp(), { allianceId: 'a', durability: 7 });
  game.guild('a1');
  buildCamp(game.world, 'a1', camp().id);
  game.run(1);
  expect(camp()).toMatchObject({ built: true, garrison: 2, durability: 57 });
  game.referee = () => 'a';
  game.march('b1', [20, 10], 'siege', [20, 14]);
  game.until(() => camp().allianceId === 'b');
  expect([game.battles, camp()]).toMatchObject([2, { built: false, garrison: 0, durability: 10 }]);
});

test('generated and found cities rise in level toward the middle', () => {
  const field = blankGrid(700, 700);
  field.open.fill(1);
  for (const { cityRanks, cities, ...grid } of [generateMap('a', 700, 700, LEVELS), completeMap(field, LEVELS)]) {
    expect(cityRanks.map(({ level }) => level)).toEqual([1, 1, 1, 1, 2, 1, 1, 1, 1]);
    expect([2, 3, 6, 9].map((east) => isOpen(grid, cities[4] + east))).toEqual([false, true, true, false]);
  }
});

test('a plan that the check allows always fits, and no plan breaches a border', () => {
  for (let seed = 0; seed < 60; seed++) {
    const camps = 5 + (seed % 16);
    const side = Math.max(64, 6 * (camps + 4));
    const cityLevels = [{ plan: { camps } }, { plan: { camps: 20 } }];
    const map = generateMap(String(seed), side, side, worldSettings.parse({ side, cityLevels }).cityLevels);
    const areas = new Areas(map);
    const doors = map.cities.map((city) => city + 2);
    expect(new Set(doors.map((door) => areas.at(door))).size).toBe(4);
    expect(doors.every((door) => areas.connected(doors[0], door, new Set()))).toBe(true);
  }
});

test('a Tiled city has the level of its property', () => {
  const draw = (value, cityLevels, x = 320) => {
    const objects = [{ type: 'city', x, y: 320, properties: [{ name: 'Level', value }] }];
    const file = tiledJson([{ type: 'objectgroup', name: 'collision', objects }], { width: 40, height: 40 });
    return drawMap({ seed: '', side: 64, file, cityLevels });
  };
  const { cities, cityRanks } = unpackMap(draw(2, LEVELS).map);
  expect([cities, cityRanks]).toEqual([[tileAt(20, 20)], [{ level: 2, plan: GREAT }]]);
  expect(draw(2, []).warnings).toEqual([expect.stringContaining('no "cityLevels"')]);
  expect(() => draw(3, LEVELS)).toThrow('end at 2');
  expect(() => draw('high', LEVELS)).toThrow('whole number');
  expect(() => draw(2, LEVELS, 128)).toThrow('open ground for 10 tiles');
});

test.each([
  [{ cityLevels: [{ plan: { walls: 3 } }] }, 'must be more than'],
  [{ cityLevels: [{ plan: { lineLength: 9 } }] }, 'would cross'],
  [{ side: 64, cityLevels: [{ plan: { camps: 12 } }] }, 'is 96 or more'],
])('the plan of %j is refused', (settings, cause) => expect(() => worldSettings.parse(settings)).toThrow(cause));
