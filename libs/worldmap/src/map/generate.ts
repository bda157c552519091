import seedrandom from 'seedrandom';
import { around, heading, moves, type Tile, tileAt, xOf, yOf } from '../tiles.js';
import { type CityLevel, planOf, raiseCity, ranksByPlace, reachOf } from './city-plan.js';
import { landscape } from './landscape.js';
import { blankGrid, contains, type Grid, indexOf, MapError } from './terrain.js';
import { codeOf, type TerrainKind } from './terrain-kinds.js';
import { centreOf, type Region, type WorldMap } from './world-map.js';

const GENERATED_SIDE = { min: 64, max: 1500 };

const REGION_SIDE = 250;
const JITTER = 0.1;
const RIVER_SHARE = 0.25;
const HILL_SPACING = 14;
const HILL_LEVEL = 0.72;

/** A border's water and the lane of its gate reach less far than this from its line. */
const BORDER_MARGIN = 4;

type Point = readonly [number, number];
type Random = () => number;

function paint(grid: Grid & { kinds: Uint8Array }, centre: Tile, reach: number, open: 0 | 1, kind?: TerrainKind): void {
  for (const tile of around(centre, reach)) {
    if (!contains(grid, tile)) continue;
    grid.open[indexOf(grid, tile)] = open;
    if (kind) grid.kinds[indexOf(grid, tile)] = codeOf(kind);
  }
}

/** Random heights on a lattice, blended between its points. High ground blocks. */
function raiseHills({ width, height, open }: Grid, random: Random): void {
  const columns = Math.ceil(width / HILL_SPACING) + 1;
  const heights = Array.from({ length: columns * (Math.ceil(height / HILL_SPACING) + 1) }, random);
  const blend = (a: number, b: number, share: number) => a + (b - a) * share * share * (3 - 2 * share);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = Math.floor(y / HILL_SPACING) * columns + Math.floor(x / HILL_SPACING);
      const across = (x % HILL_SPACING) / HILL_SPACING;
      const upper = blend(heights[at]!, heights[at + 1]!, across);
      const lower = blend(heights[at + columns]!, heights[at + columns + 1]!, across);
      open[y * width + x] = blend(upper, lower, (y % HILL_SPACING) / HILL_SPACING) < HILL_LEVEL ? 1 : 0;
    }
  }
}

function lineBetween([x1, y1]: Point, [x2, y2]: Point): Tile[] {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1));
  return Array.from({ length: steps + 1 }, (_, step) =>
    tileAt(Math.round(x1 + ((x2 - x1) * step) / steps), Math.round(y1 + ((y2 - y1) * step) / steps)),
  );
}

/** How far a city may clear the ground round it, without leaving the map or breaching a border. */
function roomAt({ width, height }: Grid, city: Tile, borderTiles: Tile[]): number {
  const toEdge = Math.min(xOf(city), yOf(city), width - 1 - xOf(city), height - 1 - yOf(city));
  return borderTiles.reduce((room, tile) => Math.min(room, moves(city, tile) - BORDER_MARGIN), toEdge);
}

/** Regions on a crooked lattice, parted by ridges with a pass or rivers with a dock. Each has a city in its middle. */
export function generateMap(seed: string, width: number, height: number, levels: readonly CityLevel[] = []): WorldMap {
  const { min, max } = GENERATED_SIDE;
  if (Math.min(width, height) < min || Math.max(width, height) > max) {
    throw new MapError(`A generated map's sides must be from ${min} to ${max}, not ${width} × ${height}.`);
  }
  const random = seedrandom(seed);
  const hills = blankGrid(width, height);
  raiseHills(hills, random);
  // The landscape has its own random generator, so that a seed still blocks the same tiles as in earlier versions.
  const grid = { ...hills, kinds: landscape(hills, seedrandom(`${seed} landscape`)) };

  const [columns, rows] = [width, height].map((side) => Math.max(2, Math.round(side / REGION_SIDE))) as [
    number,
    number,
  ];
  const place = (index: number, count: number, side: number) =>
    Math.round(((index + (index % count === 0 ? 0 : (random() * 2 - 1) * JITTER)) * side) / count);
  const lattice = Array.from({ length: rows + 1 }, (_, row) =>
    Array.from({ length: columns + 1 }, (_, column): Point => [
      place(column, columns, width),
      place(row, rows, height),
    ]),
  );

  const regions: Region[] = [];
  const cities: Tile[] = [];
  const borders: { line: Tile[]; across: number; between: Tile[] }[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const corner = (right: number, down: number) => lattice[row + down]![column + right]!;
      const polygon = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
      const city = tileAt(...centreOf(polygon));
      const border = (end: Point, across: number, neighbour: Tile) =>
        borders.push({ line: lineBetween(corner(0, 0), end), across, between: [city, neighbour] });
      if (column > 0) border(corner(0, 1), tileAt(1, 0), cities.at(-1)!);
      if (row > 0) border(corner(1, 0), tileAt(0, 1), cities.at(-columns)!);
      regions.push({ name: `${String.fromCharCode(65 + column)}${row + 1}`, polygon });
      cities.push(city);
    }
  }

  // Roads come before the borders, which must stay sealed.
  for (const { line, between } of borders) {
    for (const city of between) {
      for (let tile = line[line.length >> 1]!; tile !== city; tile += heading(tile, city)) {
        paint(grid, tile, 1, 1);
        paint(grid, tile, 0, 1, 'road');
      }
    }
    paint(grid, line[line.length >> 1]!, 5, 1);
  }
  const gateKinds = borders.map(() => (random() < RIVER_SHARE ? 'dock' : 'pass'));
  const gates = borders.map(({ line, across }, index) => {
    const reach = gateKinds[index] === 'dock' ? 2 : 1;
    for (const tile of line) paint(grid, tile, reach, 0, gateKinds[index] === 'dock' ? 'water' : 'mountain');
    const middle = line[line.length >> 1]!;
    const lane = Array.from({ length: 2 * reach + 3 }, (_, step) => middle + (step - reach - 1) * across);
    for (const tile of lane) paint(grid, tile, 0, 0);
    return lane;
  });
  const borderTiles = borders.flatMap(({ line }) => line);
  const cityRanks = ranksByPlace(grid, cities, levels).map((ranks, index) => {
    const city = cities[index]!;
    const room = roomAt(grid, city, borderTiles);
    const rank = ranks.find((possible) => reachOf(planOf(possible)) <= room);
    if (!rank) throw new MapError(`A map of ${width} × ${height} is too small for a city of level 1.`);
    paint(grid, city, reachOf(planOf(rank)), 1);
    raiseCity(grid, city, planOf(rank));
    return rank;
  });
  return { ...grid, regions, gates, gateKinds, cities, ...(levels.length > 0 && { cityRanks }) };
}
