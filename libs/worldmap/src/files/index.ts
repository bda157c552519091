// Maps as they come in and as they are stored. The one part of this library that needs Node, for zlib.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { CityLevel } from '../map/city-plan.js';
import { completeMap } from '../map/complete.js';
import { generateMap } from '../map/generate.js';
import { readMovingAiMap } from '../map/moving-ai.js';
import { MapError } from '../map/terrain.js';
import type { WorldMap } from '../map/world-map.js';
import { type OpenFile, pathOf } from './tiled/links.js';
import { readTiledMap } from './tiled/read-map.js';

export interface MapSource {
  readonly seed: string;
  /** The text of a Tiled or Moving AI file. Without it, a square of `side` is generated. */
  readonly file?: string | undefined;
  /** The texts of a Tiled map's tilesets and templates, by their paths from the map's folder. */
  readonly linkedFiles?: Readonly<Record<string, string>> | undefined;
  readonly blockingProperty?: string | undefined;
  readonly side: number;
  /** The city levels of the live release. */
  readonly cityLevels?: readonly CityLevel[] | undefined;
}

export interface DrawnMap {
  readonly width: number;
  readonly height: number;
  readonly map: Uint8Array<ArrayBuffer>;
  /** What of a Tiled map could not be read. */
  readonly warnings?: string[];
}

function openLinkedFiles({ linkedFiles = {} }: MapSource): OpenFile {
  const texts = new Map(Object.entries(linkedFiles).map(([path, text]) => [pathOf(path), text]));
  return (path) => texts.get(path);
}

function mapOf({ seed, file, side, linkedFiles, blockingProperty, cityLevels = [] }: MapSource, open: OpenFile) {
  if (file !== undefined && /^\s*[{<]/.test(file)) {
    const { warnings, ...draft } = readTiledMap(file, { open, blockingProperty });
    if (cityLevels.length === 0 && draft.cityLevels?.some(Boolean))
      warnings.push('The levels of the cities were not read, since the live release has no "cityLevels".');
    return { map: completeMap(draft, cityLevels), warnings };
  }
  if (linkedFiles ?? blockingProperty) throw new MapError('Only a Tiled map has linked files or a blocking property.');
  return {
    map:
      file === undefined ? generateMap(seed, side, side, cityLevels) : completeMap(readMovingAiMap(file), cityLevels),
  };
}

const toBase64 = (bytes: Uint8Array) => Buffer.from(bytes).toString('base64');
const fromBase64 = (text: string) => new Uint8Array(Buffer.from(text, 'base64'));

/** It opens no file of this machine unless `open` does, so a map from the network cannot name one. */
export function drawMap(source: MapSource, open = openLinkedFiles(source)): DrawnMap {
  const { map, ...notes } = mapOf(source, open);
  const json = JSON.stringify({ ...map, open: toBase64(map.open), kinds: map.kinds && toBase64(map.kinds) });
  return { width: map.width, height: map.height, map: new Uint8Array(deflateRawSync(json)), ...notes };
}

export function unpackMap(bytes: Uint8Array): WorldMap {
  const map = JSON.parse(inflateRawSync(bytes).toString()) as Omit<WorldMap, 'open' | 'kinds'> & {
    open: string;
    kinds?: string;
  };
  return { ...map, open: fromBase64(map.open), kinds: map.kinds ? fromBase64(map.kinds) : undefined };
}
