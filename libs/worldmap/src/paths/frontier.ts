import { Heap } from '../heap.js';

/** The state of one direction of a search. Starting again costs nothing, since stamps tell old entries from new. */
export class Frontier {
  readonly heap = new Heap();
  readonly costs: Float64Array;
  /** The node and the arc by which each node was reached; -1 for those next to the search's own tile. */
  readonly parents: Int32Array;
  readonly arcs: Int32Array;
  /** The tile that this side starts from, and its distance from each landmark. */
  tile = 0;
  readonly marks: Float64Array;
  seedCount = 0;
  private readonly stamps: Float64Array;
  private stamp = 0;

  /** `seeds` takes the nodes next to the tile. */
  constructor(
    nodes: number,
    landmarks: number,
    readonly seeds: Int32Array,
  ) {
    this.marks = new Float64Array(landmarks);
    this.costs = new Float64Array(nodes);
    this.parents = new Int32Array(nodes);
    this.arcs = new Int32Array(nodes);
    this.stamps = new Float64Array(nodes);
  }

  restart(tile: number, seedCount: number): void {
    this.tile = tile;
    this.seedCount = seedCount;
    this.marks.fill(Infinity);
    this.stamp += 2;
    this.heap.size = 0;
  }

  has(node: number): boolean {
    return this.stamps[node]! >= this.stamp;
  }

  /** Records a way to a node, if it is the best so far and the node is not settled. */
  improve(node: number, cost: number, parent: number, arc: number): boolean {
    const stamp = this.stamps[node]!;
    if (stamp > this.stamp || (stamp === this.stamp && this.costs[node]! <= cost + 1e-9)) return false;
    this.stamps[node] = this.stamp;
    this.costs[node] = cost;
    this.parents[node] = parent;
    this.arcs[node] = arc;
    return true;
  }

  /** False if it was settled already. */
  settle(node: number): boolean {
    if (this.stamps[node]! > this.stamp) return false;
    this.stamps[node] = this.stamp + 1;
    return true;
  }
}
