// Maps as they come in and as they are stored. The one part of this library that needs Node, for zlib.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { completeMap } from '../map/complete.js';
import { generateMap } from '../map/generate.js';
import { readMovingAiMap } from '../map/moving-ai.js';
import type { WorldMap } from '../map/world-map.js';
import { readTiledMap } from './tiled.js';

export interface MapSource {
  readonly seed: string;
  /** The text of a Tiled JSON or Moving AI file. Without it, a square of `side` is generated. */
  readonly file?: string | undefined;
  readonly side: number;
}

export interface DrawnMap {
  readonly width: number;
  readonly height: number;
  readonly map: Uint8Array<ArrayBuffer>;
}

function mapOf({ seed, file, side }: MapSource): WorldMap {
  if (file === undefined) return generateMap(seed, side, side);
  return completeMap(/^\s*[{<]/.test(file) ? readTiledMap(file) : readMovingAiMap(file));
}

export function drawMap(source: MapSource): DrawnMap {
  const map = mapOf(source);
  const json = JSON.stringify({ ...map, open: Buffer.from(map.open).toString('base64') });
  return { width: map.width, height: map.height, map: new Uint8Array(deflateRawSync(json)) };
}

export function unpackMap(bytes: Uint8Array): WorldMap {
  const map = JSON.parse(inflateRawSync(bytes).toString()) as Omit<WorldMap, 'open'> & { open: string };
  return { ...map, open: new Uint8Array(Buffer.from(map.open, 'base64')) };
}
