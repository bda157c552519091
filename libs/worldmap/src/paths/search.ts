import type { Terrain } from '../map/terrain.js';
import { distance, extend, type Tile } from '../tiles.js';
import type { ClosedGates } from './areas.js';
import { Frontier } from './frontier.js';
import { buildHierarchy, type Hierarchy } from './hierarchy.js';
import { chooseActiveLandmarks, ACTIVE_LANDMARKS, type Landmarks, placeLandmarks } from './landmarks.js';
import { scanBuffer, type Subgoals } from './subgoals.js';
import { bearing } from './taut.js';

/** The weight of the A* heuristic. It spares most of the search, and no path is longer than the shortest times this. */
const HEURISTIC_WEIGHT = 1.03;
const EPSILON = 1e-9;

/** The core says through which gates and past which major corners a way leads, and shortcuts unfold into its turns. */
export class Search {
  private readonly hierarchy: Hierarchy;
  private readonly landmarks: Landmarks;
  private readonly forward: Frontier;
  private readonly backward: Frontier;
  /** The shortest way so far, and the node at which its two halves meet. */
  private best = Infinity;
  private meeting = -1;
  /** The landmarks that steer this search. */
  private readonly activeLandmarks = new Int32Array(ACTIVE_LANDMARKS);

  constructor(
    terrain: Terrain,
    private readonly subgoals: Subgoals,
  ) {
    this.hierarchy = buildHierarchy(this.subgoals, scanBuffer(terrain));
    this.landmarks = placeLandmarks(this.hierarchy);
    this.forward = new Frontier(this.subgoals.tiles.length, this.landmarks.count, scanBuffer(terrain));
    this.backward = new Frontier(this.subgoals.tiles.length, this.landmarks.count, scanBuffer(terrain));
  }

  /** Both ends climb the hierarchy, and the start's side alone crosses the core. They must be connected. */
  find(start: Tile, goal: Tile, closed: ClosedGates): Tile[] {
    const { forward, backward } = this;
    this.best = Infinity;
    forward.restart(start);
    backward.restart(goal);
    this.begin(forward);
    this.begin(backward);
    chooseActiveLandmarks(forward.marks, backward.marks, this.activeLandmarks);
    this.seed(forward, backward);
    this.seed(backward, forward);
    while (Math.min(forward.heap.least, backward.heap.least) < this.best) {
      if (backward.heap.least <= forward.heap.least) this.expand(backward, forward, closed);
      else this.expand(forward, backward, closed);
    }
    return this.trace(start, goal);
  }

  /** Most nodes next to an end can only finish a path, since no taut path leads on from them. */
  private begin(side: Frontier): void {
    const { count, distances } = this.landmarks;
    const { marks, seeds, tile } = side;
    const found = this.subgoals.connect(tile, seeds);
    for (let index = 0; index < found; index++) {
      const node = seeds[index]!;
      const cost = distance(tile, this.subgoals.tiles[node]!);
      side.record(node, cost, -1, -1);
      this.meet(node);
      const onward = this.onward(node, tile);
      if ((onward & this.hierarchy.exits[node]!) !== 0) seeds[side.seedCount++] = node;
      if ((onward & this.hierarchy.ways[node]!) === 0 && this.landmarks.chosen[node] === 0) continue;
      for (let mark = 0, at = node * count; mark < count; mark++, at++) {
        const through = distances[at]! + cost;
        if (through < marks[mark]!) marks[mark] = through;
      }
    }
  }

  private seed(side: Frontier, other: Frontier): void {
    for (let index = 0; index < side.seedCount; index++) this.queue(side, other, side.seeds[index]!);
  }

  private expand(side: Frontier, other: Frontier, closed: ClosedGates): void {
    const { first, heads, costs, bearings } = this.hierarchy;
    const { gates } = this.subgoals;
    const { settled, costs: known } = side;
    const node = side.heap.pop();
    if (settled[node] === 1) return;
    settled[node] = 1;
    const reached = known[node]!;
    // Only the way to a seed is known to be the shortest, so only there may slack turns be left out.
    const onward = side.parents[node]! < 0 ? this.onward(node, side.tile) : -1;
    for (let arc = first[node]!, end = first[node + 1]!; arc < end; arc++) {
      const head = heads[arc]!;
      const cost = reached + costs[arc]!;
      if (known[head]! <= cost + EPSILON || (onward & (1 << bearings[arc]!)) === 0 || settled[head] === 1) continue;
      if (head < gates.length && closed.has(gates[head]!)) continue;
      side.record(head, cost, node, arc);
      this.meet(head);
      this.queue(side, other, head);
    }
  }

  private meet(node: number): void {
    const cost = this.forward.costs[node]! + this.backward.costs[node]!;
    if (cost >= this.best) return;
    this.best = cost;
    this.meeting = node;
  }

  private queue(side: Frontier, other: Frontier, node: number): void {
    if (side === this.backward && this.hierarchy.inCore[node] === 1) return;
    const { count, distances } = this.landmarks;
    const { marks } = other;
    let least = distance(this.subgoals.tiles[node]!, other.tile);
    for (let guide = 0; guide < ACTIVE_LANDMARKS; guide++) {
      const mark = this.activeLandmarks[guide]!;
      least = Math.max(least, Math.abs(distances[node * count + mark]! - marks[mark]!));
    }
    const estimate = side.costs[node]! + least * HEURISTIC_WEIGHT;
    if (estimate < this.best) side.heap.push(estimate, node);
  }

  private onward(node: number, end: Tile): number {
    const tile = this.subgoals.tiles[node]!;
    return tile === end ? -1 : this.subgoals.onward(node, bearing(tile, end));
  }

  private trace(start: Tile, goal: Tile): Tile[] {
    const path = [start];
    const { forward, backward, meeting } = this;
    const { arcShortcuts } = this.hierarchy;
    const outward = [];
    for (let node = meeting; node >= 0; node = forward.parents[node]!) outward.push(node);
    for (const node of outward.reverse()) {
      this.unfold(forward.arcs[node]! < 0 ? -1 : arcShortcuts[forward.arcs[node]!]!, node, path);
    }
    for (let node = meeting; backward.parents[node]! >= 0; node = backward.parents[node]!) {
      this.unfold(arcShortcuts[backward.arcs[node]!]! ^ 1, backward.parents[node]!, path);
    }
    return extend(path, goal);
  }

  /** Follows a shortcut, or a plain arc if it is negative, to its head. */
  private unfold(shortcut: number, head: number, path: Tile[]): void {
    const { shortcuts } = this.hierarchy;
    while (shortcut >= 0) {
      const at = (shortcut >> 1) * 3;
      const backwards = shortcut & 1;
      this.unfold(shortcuts[at + 1 + backwards]! ^ 1, shortcuts[at]!, path);
      shortcut = shortcuts[at + 2 - backwards]!;
    }
    extend(path, this.subgoals.tiles[head]!);
  }
}
