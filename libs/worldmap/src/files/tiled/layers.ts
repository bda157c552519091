import { unzipSync } from 'node:zlib';
import { MapError } from '../../map/terrain.js';
import { MAX_SIDE } from '../../tiles.js';
import type { Blocking } from './blocking.js';
import { TILE_ID_BITS } from './links.js';
import type { Layer, TiledMap } from './schema.js';
import { fromScreen } from './shapes.js';

/** Without `blocks`, each tile and object of the layer decides for itself. */
export type FlatLayer = Layer & { readonly blocks: boolean | undefined };
type Inherited = Pick<FlatLayer, 'blocks' | 'offsetx' | 'offsety'>;

/** A group hands its offset, and whether it blocks, to the layers in it. */
export function flatten(
  layers: readonly Layer[],
  blocking: Blocking,
  parent: Inherited = { blocks: undefined, offsetx: 0, offsety: 0 },
): FlatLayer[] {
  return layers.flatMap((layer) => {
    const flat = {
      ...layer,
      blocks: blocking.ofLayer(layer) ?? parent.blocks,
      offsetx: parent.offsetx + layer.offsetx,
      offsety: parent.offsety + layer.offsety,
    };
    return layer.type === 'group' ? flatten(layer.layers ?? [], blocking, flat) : flat;
  });
}

/** A tile layer of a map that is not infinite is one chunk. */
export function chunksOf({ width, height }: TiledMap, { type, chunks, data = [] }: Layer) {
  return type === 'tilelayer' ? (chunks ?? [{ x: 0, y: 0, width, height, data }]) : [];
}

/** An offset moves a layer of tiles by the nearest whole number of them. */
export function shiftOf(map: TiledMap, { offsetx, offsety }: Layer): [number, number] {
  const [across, down] = fromScreen(map, [offsetx, offsety]);
  return [Math.round(across), Math.round(down)];
}

/**
 * An infinite map reaches as far as its painted cells, which may lie at negative places. Tiled pads them to whole
 * chunks, and that padding would be open ground by which marches go round every wall and river.
 */
export function boundsOf(map: TiledMap, layers: FlatLayer[]) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    const [across, down] = shiftOf(map, layer);
    for (const { x, y, width, height, data } of layer.chunks ?? []) {
      if (Math.max(width, height) >= MAX_SIDE)
        throw new MapError(`Layer "${layer.name}" has a chunk of ${width} × ${height}, which is larger than any map.`);
      const tileOf = tilesIn(layer, data, width * height);
      for (let index = 0; index < width * height; index++) {
        if ((tileOf(index) & TILE_ID_BITS) === 0) continue;
        const column = across + x + (index % width);
        const row = down + y + Math.floor(index / width);
        left = Math.min(left, column);
        top = Math.min(top, row);
        right = Math.max(right, column + 1);
        bottom = Math.max(bottom, row + 1);
      }
    }
  }
  return left < right ? { left, top, right, bottom } : { left: 0, top: 0, right: map.width, bottom: map.height };
}

/** The number of the tile in each of `count` cells, where 0 is none. */
export function tilesIn(
  { name, compression }: Layer,
  data: string | number[],
  count: number,
): (index: number) => number {
  const miscounted = (found: number) => new MapError(`Layer "${name}" has ${found} tiles, but should have ${count}.`);
  if (typeof data !== 'string') {
    if (data.length !== count) throw miscounted(data.length);
    return (index) => data[index]!;
  }
  if (!['', 'zlib', 'gzip'].includes(compression)) {
    throw new MapError(`Layer "${name}" is compressed with ${compression}. Save it as CSV, or with zlib or gzip.`);
  }
  let bytes = Buffer.from(data, 'base64');
  try {
    if (compression) bytes = unzipSync(bytes, { maxOutputLength: count * 4 + 4 });
  } catch (error) {
    throw new MapError(`Layer "${name}" cannot be unpacked: ${(error as Error).message}.`);
  }
  if (bytes.length !== count * 4) throw miscounted(Math.floor(bytes.length / 4));
  return (index) => bytes.readUInt32LE(index * 4);
}
