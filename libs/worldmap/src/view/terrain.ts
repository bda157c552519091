import type { TerrainKind } from '../map/terrain-kinds.js';

/** The part of the reply to `worlds.terrain` that gives each tile's kind. */
export interface TerrainRuns {
  readonly width: number;
  readonly height: number;
  readonly kinds: readonly TerrainKind[];
  readonly runs: readonly number[];
}

/** Unpacks a world's terrain into a function that gives a tile's kind, or undefined outside the map. */
export function terrainOf({ width, height, kinds, runs }: TerrainRuns) {
  const codes = new Uint8Array(width * height);
  for (let run = 0, at = 0; run < runs.length; run += 2) codes.fill(runs[run]!, at, (at += runs[run + 1]!));
  return (x: number, y: number): TerrainKind | undefined =>
    x >= 0 && y >= 0 && x < width && y < height ? kinds[codes[y * width + x]!] : undefined;
}
