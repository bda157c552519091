// A shortest path turns only at the corners of obstacles. Those corners, joined where nothing lies between
// them, make a graph far smaller than the grid (Uras, Koenig and Hernández, "Subgoal Graphs", ICAPS 2013).
import type { Terrain } from '../map/terrain.js';
import { around, type Tile, tileAt, xOf, yOf } from '../tiles.js';
import { TAUT } from './taut.js';

const OPEN = -1;
const BLOCKED = -2;

export class Subgoals {
  /** The tile of each node. Gate tiles come first. */
  readonly tiles: Int32Array;
  /** The gate of each node that lies in one. */
  readonly gates: Int32Array;
  /** The grid with a blocked border: a node's number, `OPEN` or `BLOCKED`. Gate tiles count as blocked. */
  private readonly cells: Int32Array;
  /** For each cell and each of `steps`, the moves to the first cell that is not `OPEN`. */
  private readonly runs: Uint16Array;
  private readonly corners: Uint8Array;
  private readonly stride: number;
  private readonly steps: Int32Array;
  private readonly gateNodes = new Map<Tile, number>();

  constructor({ width, height, open, gates }: Terrain) {
    const stride = (this.stride = width + 2);
    const cells = (this.cells = new Int32Array(stride * (height + 2)).fill(BLOCKED));
    this.steps = Int32Array.of(-stride, 1, stride, -1);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (open[y * width + x] === 1) cells[(y + 1) * stride + x + 1] = OPEN;
    }
    const tiles = gates.flat();
    this.gates = Int32Array.from(gates.flatMap((gate, number) => gate.map(() => number)));
    tiles.forEach((tile, node) => this.gateNodes.set(tile, node));
    for (const tile of gates.flat().flatMap((gate) => [...around(gate, 1)])) {
      if (cells[this.cellOf(tile)] === OPEN) cells[this.cellOf(tile)] = tiles.push(tile) - 1;
    }
    for (let cell = stride; cell < cells.length - stride; cell++) {
      if (cells[cell] === OPEN && this.isCorner(cell)) {
        cells[cell] = tiles.push(tileAt((cell % stride) - 1, Math.floor(cell / stride) - 1)) - 1;
      }
    }
    this.tiles = Int32Array.from(tiles);
    this.runs = this.measureRuns();
    this.corners = Uint8Array.from(tiles, (tile) =>
      [1 - stride, 1 + stride, stride - 1, -1 - stride].reduce(
        (bits, step, side) => (cells[this.cellOf(tile) + step] === BLOCKED ? bits | (1 << side) : bits),
        0,
      ),
    );
  }

  /** The set of bearings by which a shortest path may leave a node, if its other end leaves by `bearing`. */
  onward(node: number, bearing: number): number {
    return node < this.gates.length ? 0xffff : TAUT[this.corners[node]! * 16 + bearing]!;
  }

  /** Writes the nodes by which a path leaves or reaches a tile into `found`, and gives their number. */
  connect(tile: Tile, found: Int32Array): number {
    found[0] = this.nodeAt(tile);
    return found[0] >= 0 ? 1 : this.scan(tile, found);
  }

  /** Like `connect`, for a node's neighbours. A gate tile lists its own, and is listed only by other gate tiles. */
  neighbours(node: number, found: Int32Array): number {
    const tile = this.tiles[node]!;
    if (node >= this.gates.length) return this.scan(tile, found);
    const walkable = (x: number, y: number) => this.nodeAt(tileAt(x, y)) !== BLOCKED;
    // A diagonal must not slip past another gate, which could be closed.
    const free = (x: number, y: number) =>
      walkable(x, y) && (this.gates[this.nodeAt(tileAt(x, y))] ?? this.gates[node]) === this.gates[node];
    let count = 0;
    for (const next of around(tile, 1)) {
      const [x, y] = [xOf(next), yOf(next)];
      const straight = x === xOf(tile) || y === yOf(tile);
      if (next !== tile && walkable(x, y) && (straight || (free(x, yOf(tile)) && free(xOf(tile), y)))) {
        found[count++] = this.nodeAt(next);
      }
    }
    return count;
  }

  /** Whether the way that goes diagonally first and then straight is free. */
  isDirect(from: Tile, to: Tile): boolean {
    const { cells } = this;
    const [dx, dy] = [xOf(to) - xOf(from), yOf(to) - yOf(from)];
    const [across, down] = [Math.sign(dx), Math.sign(dy) * this.stride];
    const goal = this.cellOf(to);
    let cell = this.cellOf(from);
    for (let left = Math.min(Math.abs(dx), Math.abs(dy)); left > 0; left--, cell += across + down) {
      if (cells[cell] === BLOCKED || cells[cell + across] === BLOCKED || cells[cell + down] === BLOCKED) return false;
    }
    const step = Math.abs(dx) > Math.abs(dy) ? across : down;
    while (cell !== goal && cells[cell] !== BLOCKED) cell += step;
    return cells[cell] !== BLOCKED;
  }

  private cellOf(tile: Tile): number {
    return (yOf(tile) + 1) * this.stride + xOf(tile) + 1;
  }

  private nodeAt(tile: Tile): number {
    const cell = this.cells[this.cellOf(tile)]!;
    return cell === BLOCKED ? (this.gateNodes.get(tile) ?? BLOCKED) : cell;
  }

  private isCorner(cell: number): boolean {
    const { cells, steps } = this;
    for (let side = 0; side < 4; side++) {
      const a = steps[side]!;
      const b = steps[(side + 1) & 3]!;
      if (cells[cell + a + b] === BLOCKED && cells[cell + a] !== BLOCKED && cells[cell + b] !== BLOCKED) return true;
    }
    return false;
  }

  private measureRuns(): Uint16Array {
    const { cells, steps } = this;
    const runs = new Uint16Array(cells.length * 4);
    steps.forEach((step, side) => {
      const order = step < 0 ? 1 : -1;
      for (let cell = step < 0 ? 0 : cells.length - 1; cell >= 0 && cell < cells.length; cell += order) {
        if (cells[cell] === BLOCKED) continue;
        runs[cell * 4 + side] = cells[cell + step] === OPEN ? runs[(cell + step) * 4 + side]! + 1 : 1;
      }
    });
    return runs;
  }

  /** Finds the nodes to which every shortest way is free of obstacles and of other nodes. */
  private scan(tile: Tile, found: Int32Array): number {
    const { cells, runs, steps } = this;
    const origin = this.cellOf(tile);
    let count = 0;
    for (let side = 0; side < 4; side++) {
      const other = (side + 1) & 3;
      const a = steps[side]!;
      const b = steps[other]!;
      let limitA = runs[origin * 4 + side]!;
      let limitB = runs[origin * 4 + other]!;
      if (cells[origin + a * limitA]! >= 0) found[count++] = cells[origin + a * limitA]!;
      for (let cell = origin; cells[cell + a] !== BLOCKED && cells[cell + b] !== BLOCKED;) {
        cell += a + b;
        if (cells[cell]! >= 0) found[count++] = cells[cell]!;
        if (cells[cell] !== OPEN) break;
        const runA = runs[cell * 4 + side]!;
        if (runA < limitA && cells[cell + a * (limitA = runA)]! >= 0) found[count++] = cells[cell + a * runA]!;
        const runB = runs[cell * 4 + other]!;
        if (runB < limitB && cells[cell + b * (limitB = runB)]! >= 0) found[count++] = cells[cell + b * runB]!;
      }
    }
    return count;
  }
}

/** The most nodes that one scan can find: two for each move along each diagonal. */
export const scanBuffer = ({ width, height }: Terrain): Int32Array => new Int32Array(8 * Math.max(width, height) + 16);
