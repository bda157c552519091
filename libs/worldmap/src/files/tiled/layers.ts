import { unzipSync } from 'node:zlib';
import { MapError } from '../../map/terrain.js';
import type { Blocking } from './blocking.js';
import type { Layer, TiledMap } from './schema.js';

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

/** An infinite map reaches as far as its chunks, which may lie at negative places. */
export function boundsOf(map: TiledMap, layers: FlatLayer[]) {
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
