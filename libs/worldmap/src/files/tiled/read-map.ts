import type { MapDraft } from '../../map/complete.js';
import { MapError } from '../../map/terrain.js';
import { codeOf, OBSTACLE_KINDS, OPEN_KINDS } from '../../map/terrain-kinds.js';
import { type Tile, tileAt } from '../../tiles.js';
import { Blocking } from './blocking.js';
import { checkSteps, CLASSES, Drawing } from './drawing.js';
import { boundsOf, chunksOf, flatten, type FlatLayer, shiftOf, tilesIn } from './layers.js';
import { Links, type OpenFile, TILE_ID_BITS, type TileInfo } from './links.js';
import { isXml, parseTiled } from './parse.js';
import { type Properties, type TiledMap, tiledMap } from './schema.js';
import { shapeOf } from './shapes.js';

export interface TiledOptions {
  /** Opens the map's tilesets and templates. */
  readonly open?: OpenFile;
  /** The bool property that marks what blocks, in place of the usual ones. */
  readonly blockingProperty?: string | undefined;
}

interface Reading {
  readonly map: TiledMap;
  readonly links: Links;
  readonly blocking: Blocking;
  readonly drawing: Drawing;
  /** The map's own coordinates of the world's first tile. */
  readonly origin: readonly [number, number];
}

const kindOf = (className = '') => CLASSES.find((kind) => kind === className.toLowerCase());

/** The code of the kind of terrain that a class names. */
function terrainOf(className = ''): number | undefined {
  const kind = [...OPEN_KINDS, ...OBSTACLE_KINDS].find((name) => name === className.toLowerCase());
  return kind && codeOf(kind);
}

interface Meaning {
  readonly blocks: boolean | undefined;
  readonly terrain: number | undefined;
  readonly painted: Map<Tile, Properties> | undefined;
  readonly properties: Properties;
}

const blocksByTile = (blocking: Blocking, tile: TileInfo | undefined, subject: string) =>
  tile && (blocking.stated(tile.properties, subject) ?? blocking.stated(tile.tileset.properties, subject));

function drawTiles({ map, links, blocking, drawing, origin }: Reading, layer: FlatLayer): void {
  const subject = `Layer "${layer.name}"`;
  const { width: columns, height: rows, open, kinds } = drawing.grid;
  const meanings = new Map<number, Meaning>();
  const painted = new Map(CLASSES.map((kind) => [kind, new Map<Tile, Properties>()]));
  const meaningOf = (id: number) => {
    drawing.spend(map.tilesets.length);
    const tile = links.tile(id);
    const blocks = layer.blocks ?? blocksByTile(blocking, tile, `${subject}, tile ${id}`);
    return meanings
      .set(id, {
        blocks,
        terrain: terrainOf(tile?.className),
        properties: tile?.properties ?? [],
        painted: painted.get(kindOf(tile?.className) ?? ''),
      })
      .get(id)!;
  };
  const [left, top] = shiftOf(map, layer).map((by, axis) => by - origin[axis]!);
  for (const chunk of chunksOf(map, layer)) {
    const count = chunk.width * chunk.height;
    const tileOf = tilesIn(layer, chunk.data, count);
    for (let index = 0; index < count; index++) {
      const id = tileOf(index) & TILE_ID_BITS;
      if (id === 0) continue;
      const [x, y] = [left! + chunk.x + (index % chunk.width), top! + chunk.y + Math.floor(index / chunk.width)];
      if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
      const meaning = meanings.get(id) ?? meaningOf(id);
      if (meaning.terrain !== undefined) kinds[y * columns + x] = meaning.terrain;
      if (meaning.painted) meaning.painted.set(tileAt(x, y), meaning.properties);
      else if (meaning.blocks) open[y * columns + x] = 0;
    }
  }
  for (const [kind, tiles] of painted) if (tiles.size > 0) drawing.addPainted(kind, tiles, subject);
}

function drawObjects({ map, links, blocking, drawing, origin }: Reading, layer: FlatLayer): void {
  for (const written of layer.objects) {
    drawing.spend(map.tilesets.length);
    const object = links.place(written);
    const subject = `Layer "${layer.name}", object ${written.id ?? object.name ?? ''}`;
    const kind = kindOf(object.className);
    const blocks =
      blocking.stated(object.properties, subject) ?? layer.blocks ?? blocksByTile(blocking, object.tile, subject);
    // A road may be drawn as a line, which covers no tile.
    const terrain = object.polyline ? undefined : terrainOf(object.className);
    if (!kind && !blocks && terrain === undefined) continue;
    if (object.polyline || object.polygon?.length === 0)
      throw new MapError(`${subject}: a line covers no tile. Use a point, a rectangle, an ellipse or a polygon.`);
    const shape = shapeOf(map, layer, object, origin);
    const properties = [...object.properties, ...(object.tile?.properties ?? [])];
    if (kind) drawing.addObject({ kind, properties, subject }, object.name ?? '', shape);
    else drawing.cover(shape, !!blocks, terrain);
  }
}

/** Reads a TMX or JSON map. */
export function readTiledMap(text: string, options: TiledOptions = {}): MapDraft & { warnings: string[] } {
  const map = parseTiled(text, 'map', tiledMap, 'This');
  const links = new Links(map.tilesets, options.open ?? (() => undefined));
  const blocking = new Blocking(options.blockingProperty);
  const layers = flatten(map.layers, blocking);
  const cells = layers
    .flatMap((layer) => chunksOf(map, layer))
    .reduce((sum, { width, height }) => sum + width * height, 0);
  // Finding the bounds already unpacks an infinite map's layers.
  checkSteps(cells);
  const { left, top, right, bottom } = boundsOf(map, layers);
  const drawing = new Drawing(right - left, bottom - top);
  drawing.spend(cells);
  const reading = { map, links, blocking, drawing, origin: [left, top] as const };
  for (const layer of layers) (layer.type === 'tilelayer' ? drawTiles : drawObjects)(reading, layer);

  // A JSON export whose layers say what blocks is often passed on alone, and is usable so.
  const standsAlone = !isXml(text) && options.blockingProperty === undefined && layers.some(({ blocks }) => blocks);
  const missing = [...links.missing].map((path) => `The map's tileset "${path}" is missing.`);
  if (missing.length > 0 && !standsAlone) throw new MapError(missing.join(' '));
  if (!blocking.isMarked) throw new MapError(blocking.advice());
  const warnings = missing.map((fact) => `${fact} The properties and classes of its tiles were not read.`);
  return { ...drawing.draft, warnings };
}
