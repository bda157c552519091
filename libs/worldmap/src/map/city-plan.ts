// A city has walls round its centre, and on each side two lines of deployment and a camp. Its level says how far out.
import { around, distance, type Tile, tileAt } from '../tiles.js';
import { type Grid, indexOf, isOpen, SIDES } from './terrain.js';

/** Each is a distance from the centre, but for the length of a line. */
export interface CityPlan {
  readonly walls: number;
  readonly mainLine: number;
  readonly demolitionLine: number;
  readonly camps: number;
  readonly lineLength: number;
}

/** What drawing a map needs to know of a level of city. */
export interface CityLevel {
  readonly weight: number;
  readonly plan: CityPlan;
}

/** A city's level, and the plan that this level had when the world was drawn. A world drawn without levels has neither. */
export interface CityRank {
  readonly level?: number;
  readonly plan?: CityPlan;
}

export type Role = 'main' | 'demolition';

const PLAIN: CityPlan = { walls: 1, mainLine: 3, demolitionLine: 4, camps: 6, lineLength: 5 };

export const planOf = (city: CityRank | undefined): CityPlan => city?.plan ?? PLAIN;

/** A city needs open ground this far from its centre. */
export const reachOf = ({ camps }: CityPlan): number => camps + 1;

export const wallsOf = (centre: Tile, { walls }: CityPlan): Tile[] => [...around(centre, walls)];
export const campsOf = (centre: Tile, { camps }: CityPlan): Tile[] => SIDES.map((side) => centre + side * camps);
/** The middle of each wall, where marches go in. */
export const entrancesOf = (centre: Tile, { walls }: CityPlan): Tile[] => SIDES.map((side) => centre + side * walls);

/** Where troops of a role line up before the camp on one side, from the middle outward. */
export function lineOf(centre: Tile, plan: CityPlan, side: number, role: Role): Tile[] {
  const middle = centre + SIDES[side]! * plan[`${role}Line`];
  const offsets = Array.from({ length: plan.lineLength }, (_, place) => (place % 2 ? (place + 1) / 2 : -place / 2));
  return offsets.map((offset) => middle + SIDES[(side + 1) & 3]! * offset);
}

export function fitsCity(grid: Grid, centre: Tile, plan: CityPlan): boolean {
  const reach = reachOf(plan);
  let count = 0;
  for (const tile of around(centre, reach)) {
    if (!isOpen(grid, tile)) return false;
    count++;
  }
  return count === (2 * reach + 1) * (2 * reach + 1);
}

export function raiseCity(grid: Grid, centre: Tile, plan = PLAIN): void {
  for (const tile of [...wallsOf(centre, plan), ...campsOf(centre, plan)]) grid.open[indexOf(grid, tile)] = 0;
}

export const rankAt = (levels: readonly CityLevel[], level: number): CityRank =>
  levels.length === 0 ? {} : { level, plan: levels[level - 1]!.plan };

/**
 * For each place, the ranks that a city there may have, the best first. Levels rise toward the middle of the map, in the
 * proportions of their weights. The lower ones are for a place that lacks room.
 */
export function ranksByPlace({ width, height }: Grid, places: Tile[], levels: readonly CityLevel[]): CityRank[][] {
  const middle = tileAt(width >> 1, height >> 1);
  const inward = places.toSorted((a, b) => distance(b, middle) - distance(a, middle));
  const total = levels.reduce((sum, { weight }) => sum + weight, 0);
  return places.map((place) => {
    let rest = total * (inward.indexOf(place) + 1);
    const best = 1 + levels.findIndex(({ weight }) => (rest -= weight * places.length) <= 0);
    return Array.from({ length: Math.max(1, best) }, (_, below) => rankAt(levels, best - below));
  });
}
