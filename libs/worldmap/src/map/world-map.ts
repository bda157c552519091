import type { Tile } from '../tiles.js';
import type { CityRank } from './city-plan.js';
import type { Terrain } from './terrain.js';

export type Polygon = readonly (readonly [x: number, y: number])[];

export interface Region {
  readonly name: string;
  readonly polygon: Polygon;
}

/** What never changes in a world. */
export interface WorldMap extends Terrain {
  readonly regions: readonly Region[];
  /** What each of `gates` is. */
  readonly gateKinds: readonly ('pass' | 'dock')[];
  /** The centre of each city. Its walls and camps are blocked in `open`. */
  readonly cities: readonly Tile[];
  /** What each of `cities` is, if the map was drawn with levels. */
  readonly cityRanks?: readonly CityRank[];
}

/** Whether the middle of the tile at `x`, `y` lies inside. */
export function encloses(polygon: Polygon, x: number, y: number): boolean {
  let inside = false;
  polygon.forEach(([x1, y1], index) => {
    const [x2, y2] = polygon.at(index - 1)!;
    if (y1 > y + 0.5 !== y2 > y + 0.5 && x + 0.5 < x1 + ((y + 0.5 - y1) * (x2 - x1)) / (y2 - y1)) inside = !inside;
  });
  return inside;
}

export function centreOf(polygon: Polygon): [number, number] {
  const mean = (axis: 0 | 1) => Math.floor(polygon.reduce((sum, point) => sum + point[axis], 0) / polygon.length);
  return [mean(0), mean(1)];
}

export const rectangle = (x: number, y: number, width: number, height: number): Polygon => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
