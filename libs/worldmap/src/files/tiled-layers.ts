import { unzipSync } from 'node:zlib';
import { MapError } from '../map/terrain.js';
import type { Layer } from './tiled-schema.js';

const BLOCKING_NAME = /(?<!non[\s_-])(?<![a-z])(blocking|collisions?|obstacles?)$/i;

export type FlatLayer = Layer & { readonly blocks: boolean };

/** A group hands its offset, and whether it blocks, to the layers in it. */
export function flatten(layers: readonly Layer[], parent = { blocks: false, offsetx: 0, offsety: 0 }): FlatLayer[] {
  return layers.flatMap((layer) => {
    const stated = layer.properties.find(({ name }) => name.toLowerCase() === 'blocking')?.value;
    if (stated !== undefined && typeof stated !== 'boolean') {
      throw new MapError(`Layer "${layer.name}": the property "blocking" must be of the type bool.`);
    }
    const flat = {
      ...layer,
      blocks: stated ?? (parent.blocks || BLOCKING_NAME.test(layer.name.trim())),
      offsetx: parent.offsetx + layer.offsetx,
      offsety: parent.offsety + layer.offsety,
    };
    return layer.type === 'group' ? flatten(layer.layers ?? [], flat) : flat;
  });
}

/** Whether each of `count` cells holds a tile. */
export function filledCells(
  { name, compression }: Layer,
  data: string | number[],
  count: number,
): (index: number) => boolean {
  const miscounted = (found: number) => new MapError(`Layer "${name}" has ${found} tiles, but should have ${count}.`);
  if (typeof data !== 'string') {
    if (data.length !== count) throw miscounted(data.length);
    return (index) => data[index] !== 0;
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
  return (index) => bytes.readUInt32LE(index * 4) !== 0;
}
