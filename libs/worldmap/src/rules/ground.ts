import { planOf, reachOf, wallsOf } from '../map/city-plan.js';
import { contains, isOpen } from '../map/terrain.js';
import type { WorldMap } from '../map/world-map.js';
import { Areas, NO_GATES } from '../paths/areas.js';
import { around, type Tile, tileAt } from '../tiles.js';

export const middleOf = (gate: readonly Tile[]): Tile => gate[gate.length >> 1]!;

/** What the rules know of a map. */
export class Ground {
  readonly areas: Areas;
  readonly openTiles: number;
  private readonly anchors = new Map<Tile, Tile>();
  private readonly reserved: Set<Tile>;
  /** The largest area, and all that gates join to it. */
  private readonly mainland: Set<number>;

  constructor(readonly map: WorldMap) {
    const areas = (this.areas = new Areas(map));
    this.openTiles = map.open.reduce((sum, tile) => sum + tile, 0);
    const cities = map.cities.map((city, index) => ({ city, plan: planOf(map.cityRanks?.[index]) }));
    for (const { city, plan } of cities) for (const tile of wallsOf(city, plan)) this.anchors.set(tile, city);
    for (const gate of map.gates) for (const tile of gate) this.anchors.set(tile, middleOf(gate));
    this.reserved = new Set([
      ...cities.flatMap(({ city, plan }) => [...around(city, reachOf(plan))]),
      ...map.gates.flat().flatMap((tile) => [...around(tile, 2)]),
    ]);
    const largest = areas.sizes.reduce((best, size, area) => (size > areas.sizes[best]! ? area : best), 0);
    const first = map.open.findIndex((_, index) => areas.at(this.tileOf(index)) === largest);
    this.mainland = areas.reach(this.tileOf(first), NO_GATES);
  }

  /** All the tiles of a city, or of a gate, share one set of lists. */
  anchor(tile: Tile): Tile {
    return isOpen(this.map, tile) ? tile : (this.anchors.get(tile) ?? tile);
  }

  isWalkable(tile: Tile): boolean {
    return this.areas.at(tile) !== 0;
  }

  isBuildable(tile: Tile): boolean {
    return contains(this.map, tile) && this.mainland.has(this.areas.at(tile)) && !this.reserved.has(tile);
  }

  tileOf(index: number): Tile {
    return tileAt(index % this.map.width, Math.floor(index / this.map.width));
  }
}
