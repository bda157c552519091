// Makes a world map of what a file gave, and supplies the regions, passes and cities that it left out.
import { around, nameOf, type Tile, tileAt, xOf, yOf } from '../tiles.js';
import {
  type CityLevel,
  type CityRank,
  fitsCity,
  planOf,
  raiseCity,
  rankAt,
  ranksByPlace,
  reachOf,
} from './city-plan.js';
import { contains, type Grid, indexOf, isOpen, MapError } from './terrain.js';
import { centreOf, encloses, rectangle, type Region, type WorldMap } from './world-map.js';

const REGION_SIDE = 256;
const WIDEST_PASS = 4;
const PASSES_PER_BORDER = 2;

export interface MapDraft extends Grid, Partial<Omit<WorldMap, keyof Grid | 'cityRanks'>> {
  /** The level that the file gives to each of `cities`, if any. */
  readonly cityLevels?: readonly (number | undefined)[];
}

interface City {
  readonly tile: Tile;
  readonly rank: CityRank;
}

/** Finds the narrow openings in a row or column of tiles. */
function narrows(grid: Grid, first: Tile, step: number, length: number): Tile[][] {
  const runs: Tile[][] = [[]];
  for (let index = 0; index < length; index++) {
    if (isOpen(grid, first + index * step)) runs.at(-1)!.push(first + index * step);
    else runs.push([]);
  }
  const across = step === 1 ? tileAt(0, 1) : 1;
  const leadsThrough = (tile: Tile) => isOpen(grid, tile - across) && isOpen(grid, tile + across);
  return runs
    .slice(1, -1)
    .filter((run) => run.length <= WIDEST_PASS && run.some(leadsThrough))
    .slice(0, PASSES_PER_BORDER);
}

function divide(grid: Grid): { regions: Region[]; passes: Tile[][] } {
  const cuts = (side: number) => {
    const count = Math.ceil(side / REGION_SIDE);
    return Array.from({ length: count + 1 }, (_, index) => Math.round((index * side) / count));
  };
  const [xs, ys] = [cuts(grid.width), cuts(grid.height)];
  const regions: Region[] = [];
  const passes: Tile[][] = [];
  ys.slice(0, -1).forEach((y, row) => {
    xs.slice(0, -1).forEach((x, column) => {
      const [width, height] = [xs[column + 1]! - x, ys[row + 1]! - y];
      regions.push({ name: `${String.fromCharCode(65 + column)}${row + 1}`, polygon: rectangle(x, y, width, height) });
      if (column > 0) passes.push(...narrows(grid, tileAt(x, y), tileAt(0, 1), height));
      if (row > 0) passes.push(...narrows(grid, tileAt(x, y), 1, width));
    });
  });
  return { regions, passes };
}

function findCity(grid: Grid, { polygon }: Region, ranks: CityRank[]): City[] {
  for (const rank of ranks) {
    for (const tile of around(tileAt(...centreOf(polygon)), REGION_SIDE / 2)) {
      if (fitsCity(grid, tile, planOf(rank)) && encloses(polygon, xOf(tile), yOf(tile))) {
        raiseCity(grid, tile, planOf(rank));
        return [{ tile, rank }];
      }
    }
  }
  return [];
}

function findCities(grid: Grid, regions: readonly Region[], levels: readonly CityLevel[]): City[] {
  const ranks = ranksByPlace(
    grid,
    regions.map(({ polygon }) => tileAt(...centreOf(polygon))),
    levels,
  );
  return regions.flatMap((region, index) => findCity(grid, region, ranks[index]!));
}

function placeCity(grid: Grid, tile: Tile, level: number, levels: readonly CityLevel[]): City {
  const city = `The city at ${nameOf(tile)}`;
  if (levels.length > 0 && level > levels.length)
    throw new MapError(`${city} has the level ${level}, but the live release's "cityLevels" end at ${levels.length}.`);
  const rank = rankAt(levels, level);
  if (!fitsCity(grid, tile, planOf(rank)))
    throw new MapError(`${city} needs open ground for ${reachOf(planOf(rank))} tiles on every side.`);
  raiseCity(grid, tile, planOf(rank));
  return { tile, rank };
}

export function completeMap(draft: MapDraft, levels: readonly CityLevel[] = []): WorldMap {
  const grid = { width: draft.width, height: draft.height, open: draft.open.slice(), kinds: draft.kinds };
  if (!grid.open.includes(1)) throw new MapError('The map has no open ground.');
  const { regions, passes } = draft.regions?.length ? { regions: draft.regions, passes: [] } : divide(grid);
  const gates = draft.gates?.length ? draft.gates : passes;
  const taken = new Set<Tile>();
  for (const tile of gates.flat()) {
    if (!contains(grid, tile)) throw new MapError(`A pass or dock at ${nameOf(tile)} lies outside the map.`);
    if (taken.has(tile)) throw new MapError(`Two passes or docks share the tile ${nameOf(tile)}.`);
    taken.add(tile);
    grid.open[indexOf(grid, tile)] = 0;
  }
  const cities = draft.cities?.length
    ? draft.cities.map((tile, index) => placeCity(grid, tile, draft.cityLevels?.[index] ?? 1, levels))
    : findCities(grid, regions, levels);
  return {
    ...grid,
    regions,
    gates,
    gateKinds: gates.map((_, index) => draft.gateKinds?.[index] ?? 'pass'),
    cities: cities.map(({ tile }) => tile),
    ...(levels.length > 0 && { cityRanks: cities.map(({ rank }) => rank) }),
  };
}
