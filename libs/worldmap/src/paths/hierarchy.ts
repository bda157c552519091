// Takes minor corners out of the subgoal graph, and joins their neighbours by shortcuts. What is left is the core.
// Gate tiles always stay in it, and no shortcut crosses one, so closing a gate changes nothing here.
import { distance } from '../tiles.js';
import { ARC, type Arcs, columnOf, type Graph, graphOf } from './graph.js';
import type { Subgoals } from './subgoals.js';
import { bearing } from './taut.js';

/** Each round of contraction removes nodes of up to this degree. */
const DEGREES = [2, 4, 8, 16, 32, 64, 256, 1024];
/** Bounds the preparation, in edges looked at. */
const MAX_WORK = 6e7;
/** A node that needs more is a major corner, and stays. */
const MAX_SHORTCUTS = 3;
const EPSILON = 1e-7;

/** A node's arcs lead to nodes that were taken out later, or stay within the core. */
export interface Hierarchy extends Graph {
  /** The shortcut that each arc is, or -1. Odd numbers run backwards. */
  readonly arcShortcuts: Int32Array;
  /** Three numbers a shortcut: the node that it skips, and its halves, both leading away from that node. */
  readonly shortcuts: Int32Array;
  /** Nodes in the order in which they were taken out. */
  readonly removed: Int32Array;
  readonly inCore: Uint8Array;
  /** Each arc's first bearing, and for each node the set of them. */
  readonly bearings: Uint8Array;
  readonly exits: Uint16Array;
  /** For each node the set of bearings of all its neighbours, those taken out earlier too. */
  readonly ways: Uint16Array;
}

export function initialArcs(subgoals: Subgoals, found: Int32Array): Arcs {
  const { tiles } = subgoals;
  const arcs = Array.from(tiles, (): number[] => []);
  for (let node = 0; node < tiles.length; node++) {
    for (let index = subgoals.neighbours(node, found) - 1; index >= 0; index--) {
      const head = found[index]!;
      if (head < node) continue;
      const cost = distance(tiles[node]!, tiles[head]!);
      arcs[node]!.push(head, cost, -1, bearing(tiles[node]!, tiles[head]!));
      arcs[head]!.push(node, cost, -1, bearing(tiles[head]!, tiles[node]!));
    }
  }
  return arcs;
}

/** Gives the bearing of the arc that it removed. */
function unlink(list: number[], head: number): number {
  for (let at = 0; at < list.length; at += ARC) {
    if (list[at] !== head) continue;
    const removed = list[at + 3]!;
    for (let field = 0; field < ARC; field++) list[at + field] = list[list.length - ARC + field]!;
    list.length -= ARC;
    return removed;
  }
  return -1;
}

class Contraction {
  readonly shortcuts: number[] = [];
  readonly removed: number[] = [];
  readonly inCore: Uint8Array;
  work = 0;
  private readonly near: Float64Array;

  constructor(
    readonly arcs: Arcs,
    private readonly subgoals: Subgoals,
  ) {
    this.inCore = new Uint8Array(arcs.length).fill(1);
    this.near = new Float64Array(arcs.length).fill(Infinity);
  }

  /** Takes out no two neighbours, which keeps the hierarchy shallow. Gives how many it took. */
  sweep(degree: number): number {
    const { arcs, inCore, removed } = this;
    const spared = new Uint8Array(arcs.length);
    const before = removed.length;
    this.work += arcs.length;
    for (let node = this.subgoals.gates.length; node < arcs.length && this.work < MAX_WORK; node++) {
      if (inCore[node] === 0 || spared[node] === 1) continue;
      const list = arcs[node]!;
      const pairs = list.length > 0 && list.length <= degree * ARC && this.shortcutsFor(node);
      if (!pairs) continue;
      this.remove(node, pairs);
      for (let at = 0; at < list.length; at += ARC) spared[list[at]!] = 1;
    }
    return removed.length - before;
  }

  /** The pairs of a node's arcs that have no equal way round it, or nothing if there are too many. */
  private shortcutsFor(node: number): number[] | undefined {
    const { arcs, near } = this;
    const gateNodes = this.subgoals.gates.length;
    const list = arcs[node]!;
    const pairs: number[] = [];
    for (let a = ARC; a < list.length && pairs.length <= MAX_SHORTCUTS * 2; a += ARC) {
      const onward = this.subgoals.onward(node, list[a + 3]!);
      let b = 0;
      while (b < a && (onward & (1 << list[b + 3]!)) === 0) b += ARC;
      this.work += a / ARC;
      if (b === a) continue;
      const fromA = arcs[list[a]!]!;
      for (let at = 0; at < fromA.length; at += ARC) near[fromA[at]!] = fromA[at + 1]!;
      near[node] = Infinity;
      for (; b < a; b += ARC) {
        const through = list[a + 1]! + list[b + 1]! + EPSILON;
        if ((onward & (1 << list[b + 3]!)) === 0 || near[list[b]!]! <= through) continue;
        const fromB = arcs[list[b]!]!;
        let at = 0;
        while (at < fromB.length && (fromB[at]! < gateNodes || near[fromB[at]!]! + fromB[at + 1]! > through)) at += ARC;
        if (at === fromB.length) pairs.push(a, b);
        this.work += at / ARC;
      }
      for (let at = 0; at < fromA.length; at += ARC) near[fromA[at]!] = Infinity;
      this.work += fromA.length / ARC;
    }
    return pairs.length <= MAX_SHORTCUTS * 2 ? pairs : undefined;
  }

  private remove(node: number, pairs: number[]): void {
    const { arcs, shortcuts } = this;
    const list = arcs[node]!;
    const inward = [];
    for (let at = 0; at < list.length; at += ARC) inward.push(unlink(arcs[list[at]!]!, node));
    for (let pair = 0; pair < pairs.length; pair += 2) {
      const [a, b] = [pairs[pair]!, pairs[pair + 1]!];
      const [tail, head, cost] = [list[a]!, list[b]!, list[a + 1]! + list[b + 1]!];
      const shortcut = (shortcuts.length / 3) * 2;
      shortcuts.push(node, list[a + 2]!, list[b + 2]!);
      unlink(arcs[tail]!, head);
      unlink(arcs[head]!, tail);
      arcs[tail]!.push(head, cost, shortcut, inward[a / ARC]!);
      arcs[head]!.push(tail, cost, shortcut + 1, inward[b / ARC]!);
    }
    this.inCore[node] = 0;
    this.removed.push(node);
  }
}

/** For each node, the bearings of its arcs as a bit set. */
function bearingSets(arcs: Arcs): Uint16Array {
  const sets = new Uint16Array(arcs.length);
  arcs.forEach((list, node) => {
    for (let at = 3; at < list.length; at += ARC) sets[node]! |= 1 << list[at]!;
  });
  return sets;
}

export function buildHierarchy(subgoals: Subgoals, found: Int32Array): Hierarchy {
  const contraction = new Contraction(initialArcs(subgoals, found), subgoals);
  const { arcs, removed, inCore } = contraction;
  const ways = bearingSets(arcs);
  for (const degree of DEGREES) while (contraction.sweep(degree) > (arcs.length - removed.length) / 50);

  const { first, heads, costs } = graphOf(arcs);
  return {
    first,
    heads,
    costs,
    arcShortcuts: columnOf(arcs, 2, new Int32Array(heads.length)),
    shortcuts: Int32Array.from(contraction.shortcuts),
    removed: Int32Array.from(removed),
    inCore,
    bearings: columnOf(arcs, 3, new Uint8Array(heads.length)),
    exits: bearingSets(arcs),
    ways,
  };
}
