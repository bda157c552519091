import {
  exactPlaceAt,
  type MapObject,
  MarchState,
  type Output,
  type PatchRecord,
  terrainOf,
  type Viewport,
} from '#client';
import type { Point } from './camera.js';

export type Terrain = Output<'worlds.terrain'>;

export interface Strength {
  readonly garrison: number;
  readonly durability: number;
}

/** The full strength of each kind of building. A level of city, or a built camp, changes that of its kind. */
export type Strengths = Record<
  'city' | 'pass' | 'dock' | 'camp' | 'builtCamp' | 'post' | 'tower' | 'home',
  Partial<Strength>
> & {
  readonly cityLevels: readonly Partial<Strength>[];
};

const CELL_TILES = 32;
/** A frame that is later than this is from a world that has fallen behind, and not from a slow network. */
const MOST_LAG_MS = 3000;
const ATTACKING: readonly (number | undefined)[] = [MarchState.besieging, MarchState.fighting, MarchState.waiting];

const keyOf = ({ x, y }: Point) => Math.round(y) * 4096 + Math.round(x);
const cellOf = ({ x, y }: Point) => keyOf({ x: Math.floor(x / CELL_TILES), y: Math.floor(y / CELL_TILES) });

export const isWild = ({ kind }: MapObject): boolean => kind === 'node' || kind === 'monster';

export type Allegiance = Pick<MapObject, 'guildId' | 'allianceId'>;

export const areAllies = (a: Allegiance, b: Allegiance): boolean =>
  (!!a.guildId && a.guildId === b.guildId) || (!!a.allianceId && a.allianceId === b.allianceId);

/** The objects of a world map, indexed so that they are quick to draw and to search. */
export class MapScene {
  readonly objects = new Map<number, MapObject>();
  readonly marches = new Map<number, MapObject>();
  readonly wars = new Map<number, MapObject>();
  readonly terrainAt: ReturnType<typeof terrainOf>;
  strengths: Strengths | undefined;
  readonly listeners = new Set<() => void>();
  private readonly cells = new Map<number, Map<number, MapObject>>();
  /** The cities, by each tile within their walls. */
  private readonly cities = new Map<number, Terrain['cities'][number]>();
  private clockOffset = -Infinity;
  private lastFrameAt = 0;

  /**
   * If frames are fetched every `pollMs`, the scene runs as far behind, so that a march seldom overshoots an order, and
   * it stops when they do.
   */
  constructor(
    readonly terrain: Terrain,
    private readonly pollMs = 0,
  ) {
    this.terrainAt = terrainOf(terrain);
    for (const city of terrain.cities) {
      for (let dy = -city.walls; dy <= city.walls; dy++)
        for (let dx = -city.walls; dx <= city.walls; dx++)
          this.cities.set(keyOf({ x: city.x + dx, y: city.y + dy }), city);
    }
  }

  /** The world's time. */
  now(): number {
    const now = Math.max(0, performance.now() + this.clockOffset - this.pollMs);
    return this.pollMs > 0 ? Math.min(now, this.lastFrameAt + MOST_LAG_MS) : now;
  }

  /** Takes what a frame changed, as the SDK's event `map` gives it, and the world's time at that frame. */
  apply(records: Iterable<PatchRecord>, frameAt: number): void {
    // The frame with the least delay gives the best estimate of the world's clock. Following each frame would make
    // marches stutter.
    const offset = frameAt - performance.now();
    if (offset > this.clockOffset || offset < this.clockOffset - MOST_LAG_MS) this.clockOffset = offset;
    this.lastFrameAt = frameAt;
    for (const { type, object } of records) {
      const before = this.objects.get(object.id);
      if (before) this.groupOf(before).delete(object.id);
      if (type === 'leave') this.objects.delete(object.id);
      else for (const group of [this.objects, this.groupOf(object)]) group.set(object.id, object);
    }
    for (const listener of this.listeners) listener();
  }

  placeOf(object: MapObject, now = this.now()): Point {
    return exactPlaceAt(object, now);
  }

  cityAt(point: Point): Terrain['cities'][number] | undefined {
    return this.cities.get(keyOf(point));
  }

  /** All that stands still, in the cells that a viewport touches. */
  sitesIn({ x, y, width, height }: Viewport): MapObject[] {
    const found: MapObject[] = [];
    for (let row = y - (y % CELL_TILES); row < y + height; row += CELL_TILES) {
      for (let column = x - (x % CELL_TILES); column < x + width; column += CELL_TILES)
        for (const site of this.cells.get(cellOf({ x: column, y: row }))?.values() ?? []) found.push(site);
    }
    return found;
  }

  /** Everything on a tile, with the site first. All the tiles of a city count as one. */
  objectsAt(point: Point): MapObject[] {
    const anchorOf = (place: Point) => keyOf(this.cityAt(place) ?? place);
    const [anchor, now] = [anchorOf(point), this.now()];
    const tile = this.cityAt(point) ?? { x: Math.round(point.x), y: Math.round(point.y) };
    return [...this.sitesIn({ x: tile.x, y: tile.y, width: 1, height: 1 }), ...this.marches.values()].filter(
      (object) => anchorOf(this.placeOf(object, now)) === anchor,
    );
  }

  /**
   * The object that a tap most likely meant, within `reach` tiles. Nodes and monsters are everywhere, so others are
   * preferred.
   */
  nearest(point: Point, reach: number): MapObject | undefined {
    const [now, side] = [this.now(), 2 * Math.ceil(reach) + 1];
    const corner = (value: number) => Math.max(0, Math.round(value) - Math.ceil(reach));
    const sites = this.sitesIn({ x: corner(point.x), y: corner(point.y), width: side, height: side });
    let [best, least]: [MapObject | undefined, number] = [undefined, Infinity];
    for (const object of [...sites, ...this.marches.values()]) {
      const { x, y } = this.placeOf(object, now);
      const distance = Math.hypot(x - point.x, y - point.y);
      const score = distance + (isWild(object) ? reach / 2 : 0);
      if (distance <= reach && score < least) [best, least] = [object, score];
    }
    return best;
  }

  /** The marches that besiege a building, or fight their way into it. Those of a gate stand before it. */
  attackersOf(site: MapObject): MapObject[] {
    const reach = site.kind === 'pass' || site.kind === 'dock' ? 4 : (this.cityAt(site)?.walls ?? 0);
    const isThere = ({ x, y }: MapObject) => Math.max(Math.abs(x - site.x), Math.abs(y - site.y)) <= reach;
    return [...this.marches.values()].filter(
      (march) => ATTACKING.includes(march.state) && isThere(march) && !areAllies(march, site),
    );
  }

  /** The wars on a city that have not ended, sieges first. */
  warsOn(cityId: number): MapObject[] {
    const wars = [...this.wars.values()].filter((war) => war.cityId === cityId);
    return ['siege', 'declared'].flatMap((phase) => wars.filter((war) => war.phase === phase));
  }

  /** A building keeps its numbers for a while after a release has lowered them, so it may have more than they say. */
  fullStrengthOf(site: MapObject): Strength | undefined {
    const { kind, built, garrison = 0, durability } = site;
    if (durability === undefined || !this.strengths) return undefined;
    const { cityLevels, builtCamp } = this.strengths;
    const level = kind === 'city' ? Math.min(this.cityAt(site)?.level ?? 0, cityLevels.length) : 0;
    const full = {
      garrison,
      durability,
      ...this.strengths[kind as 'city'],
      ...(built ? builtCamp : cityLevels[level - 1]),
    };
    return { garrison: Math.max(garrison, full.garrison), durability: Math.max(durability, full.durability) };
  }

  private groupOf(object: MapObject): Map<number, MapObject> {
    if (object.kind === 'march') return this.marches;
    if (object.kind === 'war') return this.wars;
    const cell = cellOf(object);
    return this.cells.get(cell) ?? this.cells.set(cell, new Map()).get(cell)!;
  }
}
