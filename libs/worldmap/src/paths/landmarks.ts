// Distances from a few far-flung nodes bound every other distance from below, and so steer the search.
import { Heap } from '../heap.js';
import type { Hierarchy } from './hierarchy.js';

const MOST = 16;
/** How many landmarks one search uses. */
export const GUIDES = 4;
/** Bounds the preparation, in arcs looked at. */
const WORK = 2e7;

export interface Landmarks {
  readonly count: number;
  /** `count` distances for each node. Each island has landmarks of its own, under the same numbers. */
  readonly distances: Float32Array;
  /** 1 for each node that is a landmark. */
  readonly chosen: Uint8Array;
}

/** Lowers `reached` to the distances from `source` within the core, and gives the nodes that it settled. */
function spread({ first, heads, costs }: Hierarchy, source: number, reached: Float64Array, heap: Heap): number[] {
  const settled = [];
  heap.push((reached[source] = 0), source);
  while (heap.size > 0) {
    const cost = heap.least;
    const node = heap.pop();
    if (cost > reached[node]!) continue;
    settled.push(node);
    for (let arc = first[node]!; arc < first[node + 1]!; arc++) {
      const head = heads[arc]!;
      if (cost + costs[arc]! < reached[head]!) heap.push((reached[head] = cost + costs[arc]!), head);
    }
  }
  return settled;
}

export function placeLandmarks(hierarchy: Hierarchy): Landmarks {
  const { first, heads, costs, removed, inCore } = hierarchy;
  // They steer the search across the core, so a small core has little use for them.
  const count = Math.max(GUIDES, Math.min(MOST, inCore.length - removed.length, Math.floor(WORK / (heads.length + 1))));
  const distances = new Float32Array(inCore.length * count);
  const chosen = new Uint8Array(inCore.length);
  const heap = new Heap();
  const nearest = new Float64Array(inCore.length).fill(Infinity);
  const islands: number[][] = [];
  inCore.forEach((core, node) => {
    if (core === 1 && nearest[node] === Infinity) islands.push(spread(hierarchy, node, nearest, heap));
  });

  const reached = new Float64Array(inCore.length);
  for (let landmark = 0; landmark < count; landmark++) {
    reached.fill(Infinity);
    for (const island of islands) {
      const farthest = island.reduce((best, node) => (nearest[node]! > nearest[best]! ? node : best));
      chosen[farthest] = 1;
      for (const node of spread(hierarchy, farthest, reached, heap)) {
        distances[node * count + landmark] = reached[node]!;
        nearest[node] = landmark === 0 ? reached[node]! : Math.min(nearest[node]!, reached[node]!);
      }
    }
  }
  for (const node of removed.toReversed()) {
    distances.fill(Infinity, node * count, (node + 1) * count);
    for (let arc = first[node]!; arc < first[node + 1]!; arc++) {
      for (let landmark = 0; landmark < count; landmark++) {
        const through = distances[heads[arc]! * count + landmark]! + costs[arc]!;
        if (through < distances[node * count + landmark]!) distances[node * count + landmark] = through;
      }
    }
  }
  return { count, distances, chosen };
}

/** Picks the landmarks whose distances from the two ends differ most, since those bound the way between them best. */
export function chooseGuides(start: Float32Array, goal: Float32Array, guides: Int32Array): void {
  for (let mark = 0; mark < start.length; mark++) {
    const gap = Math.abs(start[mark]! - goal[mark]!);
    let place = Math.min(mark, GUIDES);
    for (; place > 0 && Math.abs(start[guides[place - 1]!]! - goal[guides[place - 1]!]!) < gap; place--) {
      if (place < GUIDES) guides[place] = guides[place - 1]!;
    }
    if (place < GUIDES) guides[place] = mark;
  }
}
