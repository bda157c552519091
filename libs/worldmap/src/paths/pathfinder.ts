import type { Terrain } from '../map/terrain.js';
import { extend, type Tile } from '../tiles.js';
import { RouteTable } from './route-table.js';
import { Areas, type ClosedGates, NO_GATES } from './areas.js';
import { Search } from './search.js';
import { Subgoals } from './subgoals.js';

/** The route table takes six bytes for each pair of corners, and so 14 MB at most. */
const ROUTE_TABLE_CORNERS = 1536;

/**
 * Checks by connected areas that the goal is reachable. The path is then a straight line, or comes from the route table
 * or a search.
 */
export class Pathfinder {
  private readonly areas: Areas;
  private readonly subgoals: Subgoals;
  private readonly routeTable: RouteTable | undefined;
  private readonly search: Search;

  constructor(terrain: Terrain, routeTableCorners = ROUTE_TABLE_CORNERS) {
    this.areas = new Areas(terrain);
    this.subgoals = new Subgoals(terrain);
    if (this.subgoals.tiles.length <= routeTableCorners) this.routeTable = new RouteTable(terrain, this.subgoals);
    this.search = new Search(terrain, this.subgoals);
  }

  /** The turning points from `from` to `to`, both included, or nothing if there is no way. */
  find(from: Tile, to: Tile, closed: ClosedGates = NO_GATES): Tile[] | undefined {
    if (!this.areas.connected(from, to, closed)) return undefined;
    if (from === to || this.subgoals.isDirect(from, to)) return extend([from], to);
    return this.routeTable?.find(from, to, closed) ?? this.search.find(from, to, closed);
  }
}
