// Distances from a few far-flung nodes bound every other distance from below, and so steer the search.
import { Heap } from '../heap.js';
import { dijkstra } from './graph.js';
import type { Hierarchy } from './hierarchy.js';

const MAX_LANDMARKS = 16;
/** How many landmarks one search uses. */
export const ACTIVE_LANDMARKS = 4;
/** Bounds the preparation, in arcs looked at. */
const MAX_WORK = 2e7;

export interface Landmarks {
  readonly count: number;
  /** `count` distances for each node. Each island has landmarks of its own, under the same numbers. */
  readonly distances: Float32Array;
  /** 1 for each node that is a landmark. */
  readonly chosen: Uint8Array;
}

export function placeLandmarks(hierarchy: Hierarchy): Landmarks {
  const { first, heads, costs, removed, inCore } = hierarchy;
  // They steer the search across the core, so a small core has little use for them.
  const count = Math.max(
    ACTIVE_LANDMARKS,
    Math.min(MAX_LANDMARKS, inCore.length - removed.length, Math.floor(MAX_WORK / (heads.length + 1))),
  );
  const distances = new Float32Array(inCore.length * count);
  const chosen = new Uint8Array(inCore.length);
  const heap = new Heap();
  const nearest = new Float64Array(inCore.length).fill(Infinity);
  const islands: number[][] = [];
  inCore.forEach((core, node) => {
    if (core === 1 && nearest[node] === Infinity) islands.push(dijkstra(hierarchy, node, nearest, heap));
  });

  const reached = new Float64Array(inCore.length);
  for (let landmark = 0; landmark < count; landmark++) {
    reached.fill(Infinity);
    for (const island of islands) {
      const farthest = island.reduce((best, node) => (nearest[node]! > nearest[best]! ? node : best));
      chosen[farthest] = 1;
      for (const node of dijkstra(hierarchy, farthest, reached, heap)) {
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
export function chooseActiveLandmarks(start: Float32Array, goal: Float32Array, activeLandmarks: Int32Array): void {
  for (let mark = 0; mark < start.length; mark++) {
    const gap = Math.abs(start[mark]! - goal[mark]!);
    let place = Math.min(mark, ACTIVE_LANDMARKS);
    for (
      ;
      place > 0 && Math.abs(start[activeLandmarks[place - 1]!]! - goal[activeLandmarks[place - 1]!]!) < gap;
      place--
    ) {
      if (place < ACTIVE_LANDMARKS) activeLandmarks[place] = activeLandmarks[place - 1]!;
    }
    if (place < ACTIVE_LANDMARKS) activeLandmarks[place] = mark;
  }
}
