import { z } from 'zod';
import type { MapDraft } from '../map/complete.js';
import { blankGrid, type Grid, indexOf, MapError } from '../map/terrain.js';
import { centreOf, encloses, type Polygon, rectangle, type Region } from '../map/world-map.js';
import { type Tile, tileAt } from '../tiles.js';
import { filledCells, flatten, type FlatLayer } from './tiled-layers.js';
import { type TiledMap, tiledMap, type TiledObject } from './tiled-schema.js';

const KINDS = ['region', 'pass', 'dock', 'city'];
const MOST_GATE_TILES = 256;

function parse(text: string): TiledMap {
  if (text.trim().startsWith('<')) throw new MapError('This is a TMX file. In Tiled, export the map as JSON.');
  try {
    return tiledMap.parse(JSON.parse(text.trim()));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${z.core.toDotPath(issue.path) || 'the file'}: ${issue.message}` : (error as Error).message;
    throw new MapError(`This is not a Tiled JSON map that can be used: ${cause}.`);
  }
}

/** An infinite map reaches as far as its chunks, which may lie at negative places. */
function boundsOf(map: TiledMap, layers: FlatLayer[]) {
  const chunks = layers.flatMap((layer) => layer.chunks ?? []);
  if (chunks.length === 0) return { left: 0, top: 0, right: map.width, bottom: map.height };
  return chunks.reduce(
    ({ left, top, right, bottom }, { x, y, width, height }) => ({
      left: Math.min(left, x),
      top: Math.min(top, y),
      right: Math.max(right, x + width),
      bottom: Math.max(bottom, y + height),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );
}

/** In pixels, from the object's own place. Tile objects hang from their lower left corner. */
function outlineOf({ polygon, width, height, gid }: TiledObject): Polygon {
  return polygon?.map(({ x, y }) => [x, y] as const) ?? rectangle(0, gid ? -height : 0, width, height);
}

/** A shape that covers the middle of no tile counts as the tile that it lies in. */
function tilesOf({ width, height }: Grid, shape: Polygon): Tile[] {
  const span = (axis: 0 | 1, side: number) => {
    const values = shape.map((point) => point[axis]).sort((a, b) => a - b);
    return [Math.max(0, Math.floor(values[0]!)), Math.min(side, values.at(-1)!)] as const;
  };
  const [[left, right], [top, bottom]] = [span(0, width), span(1, height)];
  const tiles = [];
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) if (encloses(shape, x, y)) tiles.push(tileAt(x, y));
  const [x, y] = centreOf(shape);
  return tiles.length === 0 && x >= 0 && y >= 0 && x < width && y < height ? [tileAt(x, y)] : tiles;
}

export function readTiledMap(text: string): MapDraft {
  const map = parse(text);
  const layers = flatten(map.layers);
  if (!layers.some(({ blocks }) => blocks)) {
    throw new MapError('No layer blocks. End a layer\'s name in "_blocking", or give it the bool property "blocking".');
  }
  const { left, top, right, bottom } = boundsOf(map, layers);
  const grid = blankGrid(right - left, bottom - top);
  grid.open.fill(1);
  const unit = { x: map.orientation === 'isometric' ? map.tileheight : map.tilewidth, y: map.tileheight };
  const found = {
    regions: [] as Region[],
    gates: [] as Tile[][],
    gateKinds: [] as ('pass' | 'dock')[],
    cities: [] as Tile[],
  };

  for (const layer of layers) {
    if (layer.type === 'tilelayer' && layer.blocks) {
      const whole = { x: 0, y: 0, width: map.width, height: map.height, data: layer.data ?? [] };
      for (const { x, y, width, height, data } of layer.chunks ?? [whole]) {
        const filled = filledCells(layer, data, width * height);
        for (let index = 0; index < width * height; index++) {
          if (filled(index))
            grid.open[(y - top + Math.floor(index / width)) * grid.width + x - left + (index % width)] = 0;
        }
      }
    }
    for (const object of layer.objects) {
      const kind = (object.type || object.class).trim().toLowerCase();
      if (!layer.blocks && !KINDS.includes(kind)) continue;
      const refuse = (cause: string) =>
        new MapError(`Layer "${layer.name}", object ${object.id ?? object.name}: ${cause}.`);
      if (
        object.rotation !== 0 ||
        object.ellipse ||
        object.polyline ||
        object.template ||
        object.polygon?.length === 0
      ) {
        throw refuse('use a point, a rectangle or a polygon, with no rotation or template');
      }
      const shape = outlineOf(object).map(
        ([x, y]) =>
          [(object.x + layer.offsetx + x) / unit.x - left, (object.y + layer.offsety + y) / unit.y - top] as const,
      );
      const tiles = tilesOf(grid, shape);
      if (tiles.length === 0 && KINDS.includes(kind)) throw refuse(`the ${kind} lies outside the map`);
      if (kind === 'region')
        found.regions.push({ name: object.name || String(found.regions.length + 1), polygon: shape });
      else if (kind === 'city') found.cities.push(tileAt(...centreOf(shape)));
      else if (kind === 'pass' || kind === 'dock') {
        if (tiles.length > MOST_GATE_TILES) throw refuse(`a ${kind} may cover at most ${MOST_GATE_TILES} tiles`);
        found.gates.push(tiles);
        found.gateKinds.push(kind);
      } else for (const tile of tiles) grid.open[indexOf(grid, tile)] = 0;
    }
  }
  return { ...grid, ...found };
}
