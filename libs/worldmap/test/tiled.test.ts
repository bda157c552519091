import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drawMap, unpackMap } from '../src/files/index.js';
import { readTiledMap } from '../src/files/tiled/read-map.js';
import { pointOf, tileAt } from '../src/index.js';
import { tiledJson } from './tiled-json.js';

const flag = (name, value = 'true') =>
  `<properties><property name="${name}" type="bool" value="${value}"/></properties>`;
/** Tile 1 is grass, 2 a rock, 3 a city and 4 a dock. */
const tileset = ({ fields = '', inner = '', rock = flag('collides') } = {}) =>
  `<tileset firstgid="1" tilewidth="16" tileheight="16" ${fields}>${inner}
    <tile id="0">${flag('collides', 'false')}</tile><tile id="1">${rock}</tile>
    <tile id="2" type="City"/><tile id="3" class="dock"/></tileset>`;
const CELLS = [1, 2, 1, 0, 1, 0x80000002];
const ROCKS = [1, 0, 1, 1, 1, 0];
const layer = (data = `<data encoding="csv">\n${CELLS.join(',\n')}\n</data>`, fields = 'name="Ground"') =>
  `<layer ${fields}>${data}</layer>`;
const tmx = (body, fields = 'orientation="orthogonal" width="3" height="2" tilewidth="16"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${fields} tileheight="16">${body}</map>`;
const LINKED = {
  '../tiles/a&b.tsx': tileset(),
  'land.tsj': JSON.stringify({
    tilewidth: 16,
    tileheight: 16,
    tiles: [{ id: 1, properties: [{ name: 'Solid', type: 'bool', value: true }] }],
  }),
  'parts/city.tx': '<template><object type="city" width="16" height="16"/></template>',
  'parts/keep.tx': '<template><tileset firstgid="11" source="../../tiles/a&amp;b.tsx"/><object gid="13"/></template>',
  'parts/city.tj': JSON.stringify({ type: 'template', object: { type: 'city', point: true } }),
};
const read = (text, options = {}) => readTiledMap(text, { open: (path) => LINKED[path], ...options });
const json = (tilesets, name = 'Ground') => tiledJson([{ type: 'tilelayer', name, data: CELLS }], { tilesets });
const packed = deflateSync(Uint32Array.from(CELLS)).toString('base64');

test.each(
  Object.entries({
    CSV: tmx(tileset() + layer()),
    'a BOM and CRLF': `\uFEFF${tmx(tileset() + layer()).replaceAll('\n', '\r\n')}`,
    zlib: tmx(tileset() + layer(`<data encoding="base64" compression="zlib">\n  ${packed}\n</data>`)),
    elements: tmx(
      tileset() + layer(`<data>${CELLS.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`),
    ),
    chunks: tmx(
      tileset() +
        layer(`<data encoding="csv"><chunk x="-16" y="0" width="3" height="2">${CELLS.join()}</chunk></data>`) +
        layer('<data encoding="csv"/>'),
    ),
    'a linked TSX, and an unused one that is missing': tmx(
      `<tileset firstgid="1" source="..\\tiles\\a&amp;b.tsx"/><tileset firstgid="9" source="gone.tsx"/>${layer()}`,
    ),
    'walkable: false': tmx(tileset({ rock: flag('walkable', 'false') }) + layer()),
    'a property of a whole tileset': tmx(tileset({ inner: flag('collides'), rock: '' }) + layer()),
    'a layer that does not block': tmx(
      tileset() + layer() + layer('<data encoding="csv">2,2,2,2,2,2</data>', 'name="roofs_nonblocking"'),
    ),
    'JSON with a linked tileset': json([{ firstgid: 1, source: './land.tsj' }]),
    'JSON from before Tiled 1.2': json([{ firstgid: 1, tiles: { 1: {} }, tileproperties: { 1: { collides: true } } }]),
  }),
)('tiles block by their property: %s', (_, text) => expect([...read(text).open]).toEqual(ROCKS));

test("a map's own property can be named, and is suggested", () => {
  const text = tmx(tileset({ rock: flag('Deep Water') }) + layer());
  expect(() => read(text)).toThrow('the map has "Deep Water"');
  const misspelt = () => read(text.replace('Ground', 'collision'), { blockingProperty: 'deep' });
  expect(misspelt).toThrow('Nothing on the map has the property "deep"');
  expect([...read(text, { blockingProperty: 'deep_water' }).open]).toEqual(ROCKS);
});

test("a layer's offset, and its group's, move its tiles", () => {
  const text = tmx(`${tileset()}<group offsetx="-10">${layer(undefined, 'offsetx="-6" offsety="1"')}</group>`);
  expect([...read(text).open]).toEqual([0, 1, 1, 1, 0, 1]);
});

const ISOMETRIC = 'orientation="isometric" width="40" height="40" tilewidth="32"';
const withObjects = (objects, { layerFields = '', map = '', ...set } = {}) =>
  tmx(
    `${tileset(set)}<objectgroup name="collision"/><objectgroup ${layerFields}>${objects}</objectgroup>`,
    map || 'orientation="orthogonal" width="40" height="40" tilewidth="16"',
  );
const KEEP = '<object gid="3" x="320" y="320" width="48" height="48"/>';
const TALL = '<object gid="3" x="320" y="320" width="32" height="96"/>';

test.each([
  ['a template', '<object template="parts/city.tx" x="320" y="320"/>', {}, [20, 20]],
  ['a template, resized', '<object template="parts/city.tx" x="320" y="320" width="48"/>', {}, [21, 20]],
  ['a JSON template', '<object template="parts/city.tj" x="320" y="320"/>', {}, [20, 20]],
  ["a template's tile", '<object template="parts/keep.tx" x="320" y="320"/>', {}, [20, 19]],
  ['a tile', KEEP, {}, [21, 18]],
  ['a tile aligned by its top left', KEEP, { fields: 'objectalignment="topleft"' }, [21, 21]],
  ['a tile aligned by its centre', KEEP, { fields: 'objectalignment="center"' }, [20, 20]],
  ['a tile aligned by its bottom right', KEEP, { fields: 'objectalignment="bottomright"' }, [18, 18]],
  ['a drawing offset, which scales', KEEP, { inner: '<tileoffset x="16" y="-16"/>' }, [24, 15]],
  ["a layer's offset", KEEP, { layerFields: 'offsetx="32" offsety="-16"' }, [23, 17]],
  ['a rotated tile', KEEP.replace('/>', ' rotation="90"/>'), {}, [21, 21]],
  ['an isometric tile', TALL, { map: ISOMETRIC }, [19, 19]],
  ['an isometric offset', TALL, { map: ISOMETRIC, layerFields: 'offsetx="64"' }, [21, 17]],
])('a city from %s', (_, object, options, [x, y]) => {
  expect(read(withObjects(object, options)).cities.map(pointOf)).toEqual([{ x, y }]);
});

test('objects block by their own property or their tile, over the shape that they have', () => {
  const pond = `<object x="0" y="0" width="64" height="64">${flag('collides')}<ellipse/></object>`;
  const rocks = `<object gid="2" x="160" y="16"/><object gid="2" x="192" y="16">${flag('collides', 'false')}</object>`;
  const { open } = read(withObjects(pond + rocks));
  expect([open.slice(0, 13).join(''), open.filter((cell) => cell === 0).length]).toEqual(['1001111111011', 13]);
});

test('painted tiles of a class that touch are one gate', () => {
  const { gates } = read(tmx(tileset() + layer('<data encoding="csv">4,2,4,4,1,1</data>')));
  expect(gates).toEqual([[tileAt(0, 0), tileAt(0, 1)], [tileAt(2, 0)]]);
});

test('only a JSON map with a blocking layer can do without its tileset', () => {
  const tilesets = [{ firstgid: 1, source: 'gone.json' }];
  expect(read(json(tilesets, 'collision')).warnings).toEqual([expect.stringContaining('"gone.json" is missing')]);
  expect(() => read(json(tilesets))).toThrow('"gone.json" is missing');
});

test('linked files come from the source alone, by any spelling of their paths', () => {
  const source = { seed: '', side: 64, file: json([{ firstgid: 1, source: 'package.json' }]) };
  expect(() => drawMap(source)).toThrow('"package.json" is missing');
  const { map } = drawMap({ ...source, linkedFiles: { '.\\package.json': LINKED['land.tsj'] } });
  expect([...unpackMap(map).open]).toEqual(ROCKS);
});

test.each([
  [tmx(`<tileset firstgid="1" source="gone.tsx"/>${layer(undefined, 'name="collision"')}`), '"gone.tsx" is missing'],
  [withObjects('<object template="gone.tx"/>'), 'template "gone.tx" is missing'],
  [withObjects('<object template="land.tsj"/>'), '"land.tsj" is not a Tiled JSON template'],
  [withObjects('<object id="7" type="pass"><polyline points="0,0 9,9"/></object>'), 'object 7: a line covers no tile'],
  [withObjects('<object type="city" x="1,5"/>'), 'objects[0].x'],
  [tmx(tileset() + layer('<data encoding="csv">1,2,,1,1,1</data>')), 'must hold the numbers of tiles'],
  [tmx(tileset() + layer('<data encoding="csv">1,2</data>')), 'has 2 tiles, but should have 6'],
  [tmx(tileset() + layer('<data encoding="hex">00</data>')), 'neither csv nor base64'],
  [tmx(tileset() + layer()).slice(0, -3), /XML map .*: \d+:\d+: /],
  [tmx(layer().repeat(40), 'orientation="orthogonal" width="4000" height="4000" tilewidth="16"'), 'too many tiles'],
  [tileset(), 'it holds a <tileset>'],
  [tmx('<group>'.repeat(100_000)), 'nest 64 deep'],
  [`<!DOCTYPE map [<!ENTITY a "b">]><map name="&a;"/>`, 'undefined entity'],
])('a fault is named: %#', (text, cause) => expect(() => read(text)).toThrow(cause));
