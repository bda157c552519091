import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { blankGrid, completeMap, generateMap, readMovingAiMap, readScenario, tileAt } from '../src/index.js';
import { Areas } from '../src/paths/areas.js';
import { readTiledMap } from '../src/files/tiled/read-map.js';
import { tiledJson } from './tiled-json.js';

describe('the generator', () => {
  test.each([
    [64, 64],
    [100, 700],
    [640, 640],
  ])('joins the regions of %i × %i by gates alone', (width, height) => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const map = generateMap(seed, width, height);
      const areas = new Areas(map);
      const doors = map.cities.map((city) => city + 2);
      expect(doors.every((door) => areas.connected(doors[0], door, new Set()))).toBe(true);
      expect(new Set(doors.map((door) => areas.at(door))).size).toBe(map.regions.length);
    }
  });

  test('follows its seed', () => {
    expect(generateMap('a', 64, 64)).toEqual(generateMap('a', 64, 64));
    expect(generateMap('a', 64, 64).open).not.toEqual(generateMap('b', 64, 64).open);
    expect(() => generateMap('a', 1501, 64)).toThrow('from 64 to 1500');
  });
});

test('a bare grid gets regions, a city in each, and passes where a border is narrow', () => {
  const grid = blankGrid(400, 40);
  grid.open.fill(1);
  for (let y = 0; y < 40; y++) if (y !== 7) grid.open[y * 400 + 200] = 0;
  const map = completeMap(grid);
  expect(map).toMatchObject({ gates: [[tileAt(200, 7)]], cities: [tileAt(100, 20), tileAt(300, 20)] });
});

describe('Moving AI files', () => {
  const text = 'type octile\nheight 2\nwidth 3\nmap\n.@G\nTSW\n';

  test.each([text, `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`, text.toUpperCase().replaceAll('\n', ' \n\n')])(
    'are read as they are saved: %j',
    (variant) => expect([...readMovingAiMap(variant).open]).toEqual([1, 0, 1, 0, 1, 0]),
  );

  test.each([
    ['', 'empty'],
    ['{"width": 3}', 'line 1: a Moving AI map begins with'],
    [text.replace('.@G', '.@'), 'line 5: the row has 2 tiles'],
    [text.replace('G', '#'), 'line 5, column 3: "#"'],
    [text.replace('height 2', 'height 3'), 'there are 2 rows'],
    [text.replace('width 3', 'width 99999'), 'whole numbers from 1 to 4095'],
    [text.replace('octile', 'hex'), 'must be "octile"'],
  ])('name the cause of a fault: %j', (bad, cause) => expect(() => readMovingAiMap(bad)).toThrow(cause));

  test('a scenario must fit its map', () => {
    const grid = readMovingAiMap(text);
    expect(readScenario('version 1\r\n0 my map.map 3 2 0 0 2 1 2.5', grid)).toEqual([
      { from: 0, to: tileAt(2, 1), optimal: 2.5 },
    ]);
    expect(() => readScenario('0\tm\t4\t2\t0\t0\t1\t1\t1', grid)).toThrow('for a map of 4 × 2');
    expect(() => readScenario('0\tm\t3\t2\t0\t0\t3\t1\t1', grid)).toThrow('(3, 1) lies outside');
  });
});

describe('Tiled files', () => {
  const cells = [0, 7, 0, 0, 0, 0x80000002];
  const bytes = Buffer.from(Uint32Array.from(cells).buffer);
  const walls = (fields) => ({ type: 'tilelayer', name: 'trees_blocking', data: cells, ...fields });

  test.each([
    ['CSV', walls({})],
    ['base64', walls({ data: bytes.toString('base64') })],
    ['zlib', walls({ data: deflateSync(bytes).toString('base64'), compression: 'zlib' })],
    ['gzip', walls({ data: gzipSync(bytes).toString('base64'), compression: 'gzip' })],
    ['a property', walls({ name: 'Rocks', properties: [{ name: 'blocking', value: true }] })],
    ['a group', { type: 'group', name: 'Collision', layers: [walls({ name: 'Rocks' })] }],
  ])('give the same obstacles from %s', (_, layer) => {
    const decor = ['water_nonblocking', 'non-blocking'].map((name) => walls({ name, data: [1, 1, 1, 1, 1, 1] }));
    expect([...readTiledMap(`\uFEFF${tiledJson([...decor, layer])}`).open]).toEqual([1, 0, 1, 1, 1, 0]);
  });

  test('an infinite map ends at its painted cells, and not at the edges of its chunks', () => {
    // Ground of 3 × 2 from (-1, 5), with a river down its middle, in chunks of 16 × 16 as Tiled saves them.
    const painted = (name, columns) => ({
      type: 'tilelayer',
      name,
      chunks: [-16, 0].map((x) => {
        const isPainted = (index) => columns.includes(x + (index % 16)) && [5, 6].includes(index >> 4);
        return { x, y: 0, width: 16, height: 16, data: Array.from({ length: 256 }, (_, index) => +isPainted(index)) };
      }),
    });
    const city = { type: 'objectgroup', objects: [{ type: 'city', x: 24, y: 104 }] };
    const map = readTiledMap(tiledJson([painted('Ground', [-1, 0, 1]), painted('river_blocking', [0]), city]));
    expect(map).toMatchObject({ width: 3, height: 2, cities: [tileAt(2, 1)] });
    expect([...map.open]).toEqual([1, 0, 1, 1, 0, 1]);

    const moved = { ...painted('river_blocking', [0]), offsetx: 32 };
    const wider = readTiledMap(tiledJson([painted('Ground', [-1, 0, 1]), moved]));
    expect([...wider.open]).toEqual([1, 1, 1, 0, 1, 1, 1, 0]);
  });

  test.each([
    [1, 20_000, 'larger than any map'],
    [40, 4000, 'too many tiles'],
  ])('%i chunks of %i a side are refused before they are unpacked', (length, side, cause) => {
    const chunks = Array.from({ length }, () => ({ x: 0, y: 0, width: side, height: side, data: '' }));
    expect(() => readTiledMap(tiledJson([walls({ data: undefined, chunks })]))).toThrow(cause);
  });

  test('objects mark regions, passes, docks and cities', () => {
    const objects = [
      {
        type: 'Region',
        name: 'Vale',
        x: 0,
        y: 0,
        polygon: [
          { x: 0, y: 0 },
          { x: 48, y: 0 },
          { x: 0, y: 32 },
        ],
      },
      { class: 'dock', x: 16, y: 0, width: 16, height: 32 },
      { type: 'pass', x: 40, y: 8 },
      { type: 'city', x: 8, y: 24 },
      { type: 'cat', x: 0, y: 0 },
    ];
    const draft = readTiledMap(tiledJson([walls({}), { type: 'objectgroup', objects }]));
    expect(draft).toMatchObject({
      regions: [
        {
          name: 'Vale',
          polygon: [
            [0, 0],
            [3, 0],
            [0, 2],
          ],
        },
      ],
      gates: [[tileAt(1, 0), tileAt(1, 1)], [tileAt(2, 0)]],
      gateKinds: ['dock', 'pass'],
    });
    expect(() => completeMap(draft)).toThrow('The city at (0, 1) needs open ground');
  });

  test.each([
    ['<?xml version="1.0"?>', 'not a Tiled XML map'],
    ['{"width":', 'not a Tiled JSON map'],
    [tiledJson([walls({})], { orientation: 'hexagonal' }), 'orientation: must be orthogonal'],
    [tiledJson([walls({ name: 'ground' })]), 'No layer blocks'],
    [tiledJson([walls({ data: [1] })]), 'has 1 tiles, but should have 6'],
    [tiledJson([walls({ data: 'AAAA', compression: 'zstd' })]), 'compressed with zstd'],
    [tiledJson([walls({ data: 'AAAA', compression: 'zlib' })]), 'cannot be unpacked'],
  ])('name the cause of a fault: %#', (bad, cause) => expect(() => readTiledMap(bad)).toThrow(cause));
});
