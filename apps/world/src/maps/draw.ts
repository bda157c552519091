import { completeMap, generateMap, readMovingAiMap, type WorldMap } from '#worldmap';
import { readTiledMap } from '#worldmap/tiled';
import { packMap } from './stored.js';

export interface MapSource {
  readonly seed: string;
  /** The text of a Tiled JSON or Moving AI file. Without it, a square of `side` is generated. */
  readonly file?: string | undefined;
  readonly side: number;
}

function mapOf({ seed, file, side }: MapSource): WorldMap {
  if (file === undefined) return generateMap(seed, side, side);
  return completeMap(/^\s*[{<]/.test(file) ? readTiledMap(file) : readMovingAiMap(file));
}

/** The columns that hold a map. This is also the entry of a worker thread. */
export default function draw(source: MapSource) {
  const map = mapOf(source);
  return { width: map.width, height: map.height, map: new Uint8Array(packMap(map)) };
}
