import { expect, test } from 'vitest';
import { MarchState } from '#client';
import { Camera } from '../src/map/camera.js';
import { MapScene } from '../src/map/scene.js';
import { sideColors } from '../src/map/side-colors.js';

const TERRAIN = {
  width: 100,
  height: 100,
  kinds: ['plain'],
  runs: [0, 10_000],
  regions: [],
  cities: [{ x: 32, y: 32, walls: 2, level: 9 }],
};
const CITY = { id: 1, kind: 'city', x: 32, y: 32, allianceId: 'held', garrison: 3, durability: 900 };
const march = (id, x, y, fields) => ({
  id,
  kind: 'march',
  x,
  y,
  state: MarchState.besieging,
  allianceId: 'foe',
  ...fields,
});

function sceneOf(...objects) {
  const scene = new MapScene(TERRAIN);
  scene.apply(
    objects.map((object) => ({ type: 'enter', object })),
    1000,
  );
  return scene;
}
const ids = (objects) => objects.map(({ id }) => id);

test('all that shares a tile is found, and the tiles of a city count as one', () => {
  const guard = march(3, 32, 34, { allianceId: 'held', state: MarchState.fighting });
  const scene = sceneOf(march(2, 30, 32), guard, CITY, march(4, 29, 32), march(5, 29, 32));
  expect(ids(scene.objectsAt({ x: 30.2, y: 30 }))).toEqual([1, 2, 3]);
  expect(ids(scene.objectsAt({ x: 29, y: 32 }))).toEqual([4, 5]);
  expect(ids(scene.attackersOf(CITY))).toEqual([2]);
});

test('a home that moves is found only at its new place', () => {
  const home = { id: 1, kind: 'home', x: 1, y: 1 };
  const scene = sceneOf(home);
  scene.apply([{ type: 'update', object: { ...home, x: 90 } }], 1100);
  expect([1, 90].map((x) => scene.nearest({ x, y: 1 }, 1)?.id)).toEqual([undefined, 1]);
});

test("a city's full strength is that of the highest level left, and never less than it has", () => {
  const scene = sceneOf(CITY);
  scene.strengths = { city: { garrison: 20, durability: 500 }, cityLevels: [{}, { garrison: 50 }] };
  expect(scene.fullStrengthOf(CITY)).toEqual({ garrison: 50, durability: 900 });
});

test('no two of 300 alliances share a colour, and each keeps its own', () => {
  const colorOf = sideColors();
  const all = () => Array.from({ length: 300 }, (_, index) => colorOf({ allianceId: `alliance ${index}` }));
  expect(new Set([...all(), ...all()]).size).toBe(300);
});

test('a zoom keeps what is under the pointer, and never shows more tiles than allowed', () => {
  const camera = new Camera({ width: 500, height: 500 }, 72);
  camera.resize(1200, 700);
  camera.lookAt({ x: 200, y: 200 }, 30);
  const before = camera.toMap({ x: 100, y: 600 });
  camera.zoom(1.7, { x: 100, y: 600 });
  expect(camera.toScreen(before)).toEqual({ x: expect.closeTo(100), y: expect.closeTo(600) });
  camera.zoom(0);
  expect(camera.tiles().width).toBe(73);
});
