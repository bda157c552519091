import type { MapDraft } from '../../map/complete.js';
import { blankGrid, type Grid, indexOf, MapError, SIDES } from '../../map/terrain.js';
import { centreOf, encloses, type Polygon, type Region } from '../../map/world-map.js';
import { type Tile, tileAt, xOf, yOf } from '../../tiles.js';
import type { Properties } from './schema.js';

export const CLASSES = ['region', 'pass', 'dock', 'city'];
const MAX_GATE_TILES = 256;
/** A small file can hold many packed layers and large shapes, so the work on them has a limit of its own. */
const MAX_STEPS = 500_000_000;

export function checkSteps(steps: number): void {
  if (steps > MAX_STEPS)
    throw new MapError('The layers and shapes cover too many tiles in all. Merge layers, or simplify polygons.');
}

/** What an object or a painted tile of one of the `CLASSES` says of itself. */
export interface Marking {
  readonly kind: string;
  readonly properties: Properties;
  /** How an error names it. */
  readonly subject: string;
}

function levelOf({ properties, subject }: Marking): number | undefined {
  const stated = properties.find(({ name }) => name.toLowerCase() === 'level');
  if (!stated) return undefined;
  if (/^[1-9]\d*$/.test(String(stated.value).trim())) return Number(stated.value);
  throw new MapError(`${subject}: a city's "level" must be a whole number from 1 up.`);
}

/** Collects what the layers of a map put on its ground. */
export class Drawing {
  readonly grid: Grid & { readonly kinds: Uint8Array };
  private readonly regions: Region[] = [];
  private readonly gates: { kind: 'pass' | 'dock'; tiles: Tile[] }[] = [];
  private readonly cities: Tile[] = [];
  private readonly cityLevels: (number | undefined)[] = [];
  private steps = 0;

  constructor(width: number, height: number) {
    this.grid = { ...blankGrid(width, height), kinds: new Uint8Array(width * height) };
    this.grid.open.fill(1);
  }

  get draft(): MapDraft {
    const { grid, regions, gates, cities, cityLevels } = this;
    return {
      ...grid,
      regions,
      gates: gates.map(({ tiles }) => tiles),
      gateKinds: gates.map(({ kind }) => kind),
      cities,
      cityLevels,
    };
  }

  spend(steps: number): void {
    checkSteps((this.steps += steps));
  }

  /** Without `terrain`, the tiles keep their kind. */
  cover(shape: Polygon, blocks: boolean, terrain: number | undefined): void {
    for (const tile of this.tilesOf(shape)) {
      if (blocks) this.grid.open[indexOf(this.grid, tile)] = 0;
      if (terrain !== undefined) this.grid.kinds[indexOf(this.grid, tile)] = terrain;
    }
  }

  addObject(marking: Marking, name: string, shape: Polygon): void {
    const { kind, subject } = marking;
    const tiles = this.tilesOf(shape, MAX_GATE_TILES + 1);
    if (tiles.length === 0) throw new MapError(`${subject}: the ${kind} lies outside the map.`);
    if (kind === 'region') this.regions.push({ name: name || String(this.regions.length + 1), polygon: shape });
    else this.addSite(marking, tiles, shape);
  }

  /** Adds painted tiles of one class. Those that touch are one city, pass or dock, with the properties of them all. */
  addPainted(kind: string, painted: Map<Tile, Properties>, subject: string): void {
    if (kind === 'region') throw new MapError(`${subject}: a region cannot be painted. Draw it as an object.`);
    const left = new Set(painted.keys());
    for (const first of left) {
      const tiles = [first];
      left.delete(first);
      for (const tile of tiles) for (const side of SIDES) if (left.delete(tile + side)) tiles.push(tile + side);
      tiles.sort((a, b) => a - b);
      const properties = tiles.flatMap((tile) => painted.get(tile)!);
      this.addSite(
        { kind, properties, subject },
        tiles,
        tiles.map((tile) => [xOf(tile) + 0.5, yOf(tile) + 0.5]),
      );
    }
  }

  private addSite(marking: Marking, tiles: Tile[], shape: Polygon): void {
    const { kind, subject } = marking;
    if (kind !== 'pass' && kind !== 'dock') {
      this.cities.push(tileAt(...centreOf(shape)));
      return void this.cityLevels.push(levelOf(marking));
    }
    if (tiles.length > MAX_GATE_TILES)
      throw new MapError(`${subject}: a ${kind} may cover at most ${MAX_GATE_TILES} tiles.`);
    this.gates.push({ kind, tiles });
  }

  /** A shape that covers the middle of no tile counts as the tile that it lies in. */
  private tilesOf(shape: Polygon, most = Infinity): Tile[] {
    const { width, height } = this.grid;
    const span = (axis: 0 | 1, side: number) => {
      const values = shape.map((point) => point[axis]).sort((a, b) => a - b);
      return [Math.max(0, Math.floor(values[0]!)), Math.min(side, values.at(-1)!)] as const;
    };
    const [[left, right], [top, bottom]] = [span(0, width), span(1, height)];
    const tiles = [];
    for (let y = top; y < bottom && tiles.length < most; y++) {
      this.spend(Math.max(1, right - left) * shape.length);
      for (let x = left; x < right; x++) if (encloses(shape, x, y)) tiles.push(tileAt(x, y));
    }
    const [x, y] = centreOf(shape);
    return tiles.length === 0 && x >= 0 && y >= 0 && x < width && y < height ? [tileAt(x, y)] : tiles;
  }
}
