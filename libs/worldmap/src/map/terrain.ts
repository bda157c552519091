import { MAX_SIDE, type Tile, xOf, yOf } from '../tiles.js';

/** A map file or map setting that cannot be used. The message names the cause. */
export class MapError extends Error {}

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Row by row: 1 for open ground and 0 for blocked. */
  readonly open: Uint8Array;
  /** Row by row, the code of each tile's kind. The maps that Guildhall 0.1.0 stored have none. */
  readonly kinds?: Uint8Array | undefined;
}

/** All that a pathfinder needs. */
export interface Terrain extends Grid {
  /** The tiles of each pass and each dock's crossing. `open` has them as blocked. */
  readonly gates: readonly (readonly Tile[])[];
}

export const contains = ({ width, height }: Grid, tile: Tile): boolean =>
  tile >= 0 && xOf(tile) < width && yOf(tile) < height;

export const indexOf = ({ width }: Grid, tile: Tile): number => yOf(tile) * width + xOf(tile);

export const isOpen = (grid: Grid, tile: Tile): boolean => contains(grid, tile) && grid.open[indexOf(grid, tile)] === 1;

export function blankGrid(width: number, height: number): Grid {
  if (![width, height].every((side) => Number.isInteger(side) && side >= 1 && side < MAX_SIDE)) {
    throw new MapError(`A map's sides must be whole numbers from 1 to ${MAX_SIDE - 1}, not ${width} × ${height}.`);
  }
  return { width, height, open: new Uint8Array(width * height) };
}

/** What a straight move adds to a tile: north, east, south, west. */
export const SIDES = [-MAX_SIDE, 1, MAX_SIDE, -1] as const;
