import type { Terrain } from '../map/terrain.js';
import { distance, heading, type Tile, xOf, yOf } from '../tiles.js';
import { Areas, type ClosedGates, NO_GATES } from './areas.js';
import { Frontier } from './frontier.js';
import { buildHierarchy, type Hierarchy } from './hierarchy.js';
import { type Landmarks, placeLandmarks } from './landmarks.js';
import { scanBuffer, Subgoals } from './subgoals.js';
import { bearing } from './taut.js';

/** Trusting the estimate this much more spares most of the search. No path is longer than the shortest times this. */
const GREED = 1.03;

/**
 * Three levels: the areas say whether there is a way, the core says through which gates and past which
 * major corners it leads, and shortcuts unfold into the turns within each region.
 */
export class Pathfinder {
  private readonly areas: Areas;
  private readonly subgoals: Subgoals;
  private readonly hierarchy: Hierarchy;
  private readonly landmarks: Landmarks;
  private readonly forward: Frontier;
  private readonly backward: Frontier;
  /** The shortest way so far, and the node at which its two halves meet. */
  private best = Infinity;
  private meeting = -1;

  constructor(terrain: Terrain) {
    this.areas = new Areas(terrain);
    this.subgoals = new Subgoals(terrain);
    this.hierarchy = buildHierarchy(this.subgoals, scanBuffer(terrain));
    this.landmarks = placeLandmarks(this.hierarchy);
    this.forward = new Frontier(this.subgoals.tiles.length, this.landmarks.count, scanBuffer(terrain));
    this.backward = new Frontier(this.subgoals.tiles.length, this.landmarks.count, scanBuffer(terrain));
  }

  /** The turning points from `from` to `to`, both included, or nothing if there is no way. */
  find(from: Tile, to: Tile, closed: ClosedGates = NO_GATES): Tile[] | undefined {
    if (!this.areas.connected(from, to, closed)) return undefined;
    const path = [from];
    if (from !== to && !this.subgoals.isDirect(from, to)) {
      this.search(from, to, closed);
      this.trace(path);
    }
    extend(path, to);
    return path;
  }

  /** Both ends climb the hierarchy, and the start's side alone crosses the core. */
  private search(start: Tile, goal: Tile, closed: ClosedGates): void {
    const { forward, backward } = this;
    this.best = Infinity;
    this.begin(forward, start);
    this.begin(backward, goal);
    this.seed(forward, backward);
    this.seed(backward, forward);
    while (Math.min(forward.heap.least, backward.heap.least) < this.best) {
      if (backward.heap.least <= forward.heap.least) this.expand(backward, forward, closed);
      else this.expand(forward, backward, closed);
    }
  }

  private begin(side: Frontier, tile: Tile): void {
    const { count, distances } = this.landmarks;
    const { marks, seeds } = side;
    side.restart(tile, this.subgoals.connect(tile, seeds));
    for (let index = 0; index < side.seedCount; index++) {
      const node = seeds[index]!;
      const cost = distance(tile, this.subgoals.tiles[node]!);
      side.improve(node, cost, -1, -1);
      for (let mark = 0; mark < count; mark++) {
        const through = distances[node * count + mark]! + cost;
        if (through < marks[mark]!) marks[mark] = through;
      }
    }
  }

  private seed(side: Frontier, other: Frontier): void {
    for (let index = 0; index < side.seedCount; index++) {
      const node = side.seeds[index]!;
      this.reach(side, other, node, this.onward(node, side.tile));
    }
  }

  private expand(side: Frontier, other: Frontier, closed: ClosedGates): void {
    const { first, heads, costs, bearings } = this.hierarchy;
    const { gates } = this.subgoals;
    const node = side.heap.pop();
    if (!side.settle(node)) return;
    const reached = side.costs[node]!;
    // Only the way to a seed is known to be the shortest, so only there may slack turns be left out.
    const onward = side.parents[node]! < 0 ? this.onward(node, side.tile) : -1;
    for (let arc = first[node]!, end = first[node + 1]!; arc < end; arc++) {
      const head = heads[arc]!;
      if ((onward & (1 << bearings[arc]!)) === 0 || (head < gates.length && closed.has(gates[head]!))) continue;
      if (side.improve(head, reached + costs[arc]!, node, arc)) this.reach(side, other, head, -1);
    }
  }

  private reach(side: Frontier, other: Frontier, node: number, onward: number): void {
    const cost = side.costs[node]!;
    if (other.has(node) && cost + other.costs[node]! < this.best) {
      this.best = cost + other.costs[node]!;
      this.meeting = node;
    }
    const { exits, inCore } = this.hierarchy;
    if ((onward & exits[node]!) === 0 || (side === this.backward && inCore[node] === 1)) return;
    const { count, distances } = this.landmarks;
    const { marks } = other;
    let least = distance(this.subgoals.tiles[node]!, other.tile);
    for (let mark = 0; mark < count; mark++) {
      const bound = Math.abs(distances[node * count + mark]! - marks[mark]!);
      if (bound > least) least = bound;
    }
    if (cost + least * GREED < this.best) side.heap.push(cost + least * GREED, node);
  }

  private onward(node: number, end: Tile): number {
    const tile = this.subgoals.tiles[node]!;
    return tile === end ? -1 : this.subgoals.onward(node, bearing(tile, end));
  }

  private trace(path: Tile[]): void {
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

/** Goes on to a tile with nothing in between: diagonally, then straight. */
function extend(path: Tile[], to: Tile): void {
  const from = path[path.length - 1]!;
  const across = Math.abs(xOf(to) - xOf(from));
  const down = Math.abs(yOf(to) - yOf(from));
  if (across !== down && across > 0 && down > 0) path.push(from + heading(from, to) * Math.min(across, down));
  if (to !== from) path.push(to);
}
