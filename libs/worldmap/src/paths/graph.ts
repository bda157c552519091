// A weighted graph in flat arrays (compressed sparse rows), and Dijkstra's algorithm on it.
import type { Heap } from '../heap.js';

/** Each node's arcs, four numbers an arc: head, cost, shortcut and the bearing of its first leg. */
export type Arcs = number[][];
export const ARC = 4;

export interface Graph {
  /** Node `n` has the arcs from `first[n]` to `first[n + 1]`. */
  readonly first: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
}

/** Copies one of the four numbers of every arc into `column`, in the order of the graph's arcs. */
export function columnOf<Column extends Record<number, number>>(arcs: Arcs, field: number, column: Column): Column {
  const numbers: Record<number, number> = column;
  let arc = 0;
  for (const list of arcs) for (let at = field; at < list.length; at += ARC) numbers[arc++] = list[at]!;
  return column;
}

export function graphOf(arcs: Arcs): Graph {
  const first = new Int32Array(arcs.length + 1);
  arcs.forEach((list, node) => (first[node + 1] = first[node]! + list.length / ARC));
  const count = first[arcs.length]!;
  return { first, heads: columnOf(arcs, 0, new Int32Array(count)), costs: columnOf(arcs, 1, new Float64Array(count)) };
}

/**
 * Lowers `distances` to those from `source`, and returns the nodes that it settled. If `parents` is given, it receives
 * each node's predecessor on the shortest path.
 */
export function dijkstra(
  { first, heads, costs }: Graph,
  source: number,
  distances: Float64Array,
  heap: Heap,
  parents?: Uint16Array,
): number[] {
  const settled = [];
  heap.push((distances[source] = 0), source);
  while (heap.size > 0) {
    const cost = heap.least;
    const node = heap.pop();
    if (cost > distances[node]!) continue;
    settled.push(node);
    for (let arc = first[node]!, end = first[node + 1]!; arc < end; arc++) {
      const head = heads[arc]!;
      const through = cost + costs[arc]!;
      if (through >= distances[head]!) continue;
      heap.push((distances[head] = through), head);
      if (parents) parents[head] = node;
    }
  }
  return settled;
}
