// A map with few corners needs no search: the shortest way between every two of them is worked out beforehand.
import { Heap } from '../heap.js';
import type { Terrain } from '../map/terrain.js';
import { distance, extend, type Tile } from '../tiles.js';
import type { ClosedGates } from './areas.js';
import { dijkstra, graphOf } from './graph.js';
import { initialArcs } from './hierarchy.js';
import { scanBuffer, type Subgoals } from './subgoals.js';

export class RouteTable {
  /** At `goal * size + node`: how far the goal is, and the next node towards it. */
  private readonly lengths: Float32Array;
  private readonly next: Uint16Array;
  private readonly size: number;
  private readonly firstLegs: Float32Array;
  /** The nodes next to a path's two ends. */
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;

  constructor(
    terrain: Terrain,
    private readonly subgoals: Subgoals,
  ) {
    const starts = (this.starts = scanBuffer(terrain));
    this.ends = scanBuffer(terrain);
    const size = (this.size = subgoals.tiles.length);
    this.lengths = new Float32Array(size * size);
    this.next = new Uint16Array(size * size);
    this.firstLegs = new Float32Array(starts.length);
    const [graph, heap, reached] = [graphOf(initialArcs(subgoals, starts)), new Heap(), new Float64Array(size)];
    for (let goal = 0; goal < size; goal++) {
      dijkstra(graph, goal, reached.fill(Infinity), heap, this.next.subarray(goal * size));
      this.lengths.set(reached, goal * size);
    }
  }

  /** The tiles must be connected. Gives nothing if the shortest way leads through a gate that is closed. */
  find(from: Tile, to: Tile, closed: ClosedGates): Tile[] | undefined {
    const { subgoals, starts, ends, lengths, firstLegs, size } = this;
    const [startCount, endCount] = [subgoals.connect(from, starts), subgoals.connect(to, ends)];
    for (let start = 0; start < startCount; start++) firstLegs[start] = distance(from, subgoals.tiles[starts[start]!]!);
    let [best, node, goal] = [Infinity, 0, 0];
    for (let index = 0; index < endCount; index++) {
      const end = ends[index]!;
      const lastLeg = distance(to, subgoals.tiles[end]!);
      if (lastLeg + distance(from, subgoals.tiles[end]!) >= best) continue;
      for (let start = 0; start < startCount; start++) {
        const length = firstLegs[start]! + lengths[end * size + starts[start]!]! + lastLeg;
        if (length >= best) continue;
        best = length;
        node = starts[start]!;
        goal = end;
      }
    }
    const { tiles, gates } = subgoals;
    for (
      const path = [from];
      node >= gates.length || !closed.has(gates[node]!);
      node = this.next[goal * size + node]!
    ) {
      extend(path, tiles[node]!);
      if (node === goal) return extend(path, to);
    }
    return undefined;
  }
}
