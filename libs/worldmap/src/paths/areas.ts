import { contains, indexOf, isOpen, SIDES, type Terrain } from '../map/terrain.js';
import type { Tile } from '../tiles.js';

/** Gates by their place in `Terrain.gates`. */
export type ClosedGates = ReadonlySet<number>;

export const NO_GATES: ClosedGates = new Set();

/** The connected components of open ground, and the gate tiles that join them. */
export class Areas {
  /** For each tile its area, or 0 if it is blocked. Each gate tile is an area of its own. */
  private readonly labels: Int32Array;
  private readonly neighbours = new Map<number, Set<number>>();
  private readonly gateOfArea = new Map<number, number>();
  /** The number of tiles in each area. */
  readonly sizes = [0];

  constructor(private readonly terrain: Terrain) {
    this.labels = new Int32Array(terrain.open.length);
    const stack = new Int32Array(terrain.open.length);
    for (let index = 0; index < stack.length; index++) {
      if (terrain.open[index] === 1 && this.labels[index] === 0) this.sizes.push(this.flood(index, stack));
    }
    terrain.gates.forEach((tiles, gate) => {
      for (const tile of tiles)
        this.gateOfArea.set((this.labels[indexOf(terrain, tile)] = this.sizes.push(1) - 1), gate);
    });
    for (const tile of terrain.gates.flat()) {
      for (const side of SIDES) {
        const [here, there] = [this.at(tile), this.at(tile + side)];
        if (there === 0) continue;
        this.neighbours.set(here, (this.neighbours.get(here) ?? new Set<number>()).add(there));
        this.neighbours.set(there, (this.neighbours.get(there) ?? new Set<number>()).add(here));
      }
    }
  }

  at(tile: Tile): number {
    return contains(this.terrain, tile) ? this.labels[indexOf(this.terrain, tile)]! : 0;
  }

  gateAt(tile: Tile): number | undefined {
    return isOpen(this.terrain, tile) ? undefined : this.gateOfArea.get(this.at(tile));
  }

  connected(from: Tile, to: Tile, closed: ClosedGates): boolean {
    const goal = this.at(to);
    if (goal === 0 || closed.has(this.gateOfArea.get(goal) ?? -1)) return false;
    return this.at(from) === goal || this.reach(from, closed, goal).has(goal);
  }

  /** The areas that can be reached from a tile. The search ends early once it has found `goal`. */
  reach(from: Tile, closed: ClosedGates, goal = -1): Set<number> {
    const seen = new Set([this.at(from)]);
    if (closed.has(this.gateAt(from) ?? -1)) return new Set();
    for (const area of seen) {
      if (seen.has(goal)) break;
      for (const next of this.neighbours.get(area) ?? []) {
        if (!closed.has(this.gateOfArea.get(next) ?? -1)) seen.add(next);
      }
    }
    return seen;
  }

  /** No move cuts a corner, so straight moves reach all that any moves do. */
  private flood(first: number, stack: Int32Array): number {
    const { labels } = this;
    const { open, width } = this.terrain;
    const label = this.sizes.length;
    let [top, size] = [0, 0];
    const visit = (index: number) => {
      if (open[index] === 1 && labels[index] === 0) labels[(stack[top++] = index)] = label;
    };
    for (visit(first); top > 0; size++) {
      const index = stack[--top]!;
      const x = index % width;
      if (index >= width) visit(index - width);
      if (index + width < open.length) visit(index + width);
      if (x > 0) visit(index - 1);
      if (x < width - 1) visit(index + 1);
    }
    return size;
  }
}
