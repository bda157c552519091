// Every city has the same plan: walls round its centre, and on each side two lines of deployment and a camp.
import { around, type Tile } from '../tiles.js';
import { type Grid, indexOf, isOpen, SIDES } from './terrain.js';

const CAMP = 6;
const LINES = { main: 3, demolition: 4 };

/** A city needs open ground this far from its centre. */
export const CITY_REACH = CAMP + 1;

export type Role = keyof typeof LINES;

export const wallsOf = (centre: Tile): Tile[] => [...around(centre, 1)];
export const campsOf = (centre: Tile): Tile[] => SIDES.map((side) => centre + side * CAMP);

/** Where troops of a role line up before the camp on one side. */
export const lineOf = (centre: Tile, side: number, role: Role): Tile[] =>
  [0, 1, -1, 2, -2].map((offset) => centre + SIDES[side]! * LINES[role] + SIDES[(side + 1) & 3]! * offset);

export function fitsCity(grid: Grid, centre: Tile): boolean {
  let count = 0;
  for (const tile of around(centre, CITY_REACH)) {
    if (!isOpen(grid, tile)) return false;
    count++;
  }
  return count === (2 * CITY_REACH + 1) * (2 * CITY_REACH + 1);
}

export function raiseCity(grid: Grid, centre: Tile): void {
  for (const tile of [...wallsOf(centre), ...campsOf(centre)]) grid.open[indexOf(grid, tile)] = 0;
}
