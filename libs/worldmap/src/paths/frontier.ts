import { Heap } from '../heap.js';

/** The state of one direction of a search. Starting again costs only as much as the last search reached. */
export class Frontier {
  readonly heap = new Heap();
  /** Infinite for a node that has not been reached. */
  readonly costs: Float64Array;
  /** The node and the arc by which each node was reached; -1 for those next to the search's own tile. */
  readonly parents: Int32Array;
  readonly arcs: Int32Array;
  readonly settled: Uint8Array;
  /** The tile that this side starts from, and its distance from each landmark. */
  tile = 0;
  readonly marks: Float32Array;
  /** The seeds from which the search goes on. */
  seedCount = 0;
  private readonly reached: Int32Array;
  private reachedCount = 0;

  /** `seeds` takes the nodes next to the tile. */
  constructor(
    nodes: number,
    landmarks: number,
    readonly seeds: Int32Array,
  ) {
    this.marks = new Float32Array(landmarks);
    this.costs = new Float64Array(nodes).fill(Infinity);
    this.parents = new Int32Array(nodes);
    this.arcs = new Int32Array(nodes);
    this.settled = new Uint8Array(nodes);
    this.reached = new Int32Array(nodes);
  }

  restart(tile: number): void {
    const { costs, settled, reached, marks } = this;
    for (let index = 0; index < this.reachedCount; index++) {
      costs[reached[index]!] = Infinity;
      settled[reached[index]!] = 0;
    }
    for (let mark = 0; mark < marks.length; mark++) marks[mark] = Infinity;
    this.tile = tile;
    this.reachedCount = this.seedCount = this.heap.size = 0;
  }

  record(node: number, cost: number, parent: number, arc: number): void {
    if (this.costs[node] === Infinity) this.reached[this.reachedCount++] = node;
    this.costs[node] = cost;
    this.parents[node] = parent;
    this.arcs[node] = arc;
  }
}
