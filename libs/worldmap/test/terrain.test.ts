import { expect, test } from 'vitest';
import { drawMap, unpackMap } from '../src/files/index.js';
import { exactPlaceAt, generateMap, placeAt, TERRAIN_KINDS, terrainRuns, tileAt } from '../src/index.js';
import { OPEN_KINDS } from '../src/map/terrain-kinds.js';
import { terrainOf } from '../src/view/index.js';
import { tiledJson } from './tiled-json.js';

function kindsOf(map) {
  const kindAt = terrainOf({ ...map, kinds: TERRAIN_KINDS, runs: terrainRuns(map) });
  return Array.from(map.open, (_, index) => kindAt(index % map.width, Math.floor(index / map.width)));
}
const stored = (file) => unpackMap(drawMap({ seed: '', side: 64, file }).map);

test('a generated map has every kind, and a kind tells whether its tile is open', () => {
  const map = generateMap('first', 500, 500);
  const kinds = kindsOf(map);
  expect(new Set(kinds)).toEqual(new Set(TERRAIN_KINDS));
  expect(kinds.findIndex((kind, index) => OPEN_KINDS.includes(kind) !== (map.open[index] === 1))).toBe(-1);
});

test('files give kinds, and a map that was stored without any has plains and mountains', () => {
  const map = stored('type octile\nheight 2\nwidth 3\nmap\n.@G\nTsW\n');
  expect(kindsOf(map)).toEqual(['plain', 'mountain', 'plain', 'forest', 'swamp', 'water']);
  expect(kindsOf({ ...map, kinds: undefined }).join()).toBe('plain,mountain,plain,mountain,plain,mountain');

  const tiles = ['Water', 'road'].map((type, id) => ({ id, type }));
  const layers = [
    { type: 'tilelayer', name: 'Ground', data: [1, 1, 2, 2, 0, 0] },
    { type: 'tilelayer', name: 'Collision', data: [3, 0, 3, 0, 0, 0] },
    { type: 'objectgroup', objects: [{ class: 'sand', x: 32, y: 16, width: 16, height: 16 }] },
  ];
  const tiled = stored(tiledJson(layers, { tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles }] }));
  expect(kindsOf(tiled)).toEqual(['water', 'plain', 'mountain', 'road', 'plain', 'sand']);
});

test('a march is between two tiles at the share of the step that it has walked', () => {
  const march = { x: 1, y: 1, path: [tileAt(1, 1), tileAt(4, 1), tileAt(6, 3)], departAt: 1000, tileMs: 2000 };
  expect([0, 2000, 7000, 1e6].map((now) => exactPlaceAt(march, now))).toEqual([
    { x: 1, y: 1 },
    { x: 1.5, y: 1 },
    { x: 4, y: 1 },
    { x: 6, y: 3 },
  ]);
  const halfway = 7000 + 1000 * Math.SQRT2;
  expect(exactPlaceAt(march, halfway)).toEqual({ x: expect.closeTo(4.5), y: expect.closeTo(1.5) });
  expect(placeAt(march, halfway)).toEqual({ x: 4, y: 1 });
});
