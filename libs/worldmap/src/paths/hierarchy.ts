// Takes minor corners out of the subgoal graph, and joins their neighbours by shortcuts. What is left is the core.
// Gate tiles always stay in it, and no shortcut crosses one, so closing a gate changes nothing here.
import { distance } from '../tiles.js';
import type { Subgoals } from './subgoals.js';
import { bearing } from './taut.js';

/** Each round of contraction removes nodes of up to this degree. */
const DEGREES = [2, 4, 8, 16, 32, 64, 256, 1024];
/** Bounds the preparation, in edges looked at. */
const WORK = 6e7;
/** A node that needs more is a major corner, and stays. */
const MAX_SHORTCUTS = 3;
const EPSILON = 1e-7;

export interface Hierarchy {
  /** Node `n` has the arcs from `first[n]` to `first[n + 1]`. They lead to nodes taken out later, or within the core. */
  readonly first: Int32Array;
  readonly heads: Int32Array;
  readonly costs: Float64Array;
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

/** Each node's arcs, four numbers an arc: head, cost, shortcut and the bearing of its first leg. */
export type Arcs = number[][];
export const ARC = 4;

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
    for (let node = this.subgoals.gates.length; node < arcs.length && this.work < WORK; node++) {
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

export function buildHierarchy(subgoals: Subgoals, found: Int32Array): Hierarchy {
  const contraction = new Contraction(initialArcs(subgoals, found), subgoals);
  const { arcs, removed, inCore } = contraction;
  const ways = Uint16Array.from(arcs, (list) =>
    list.reduce((set, value, at) => (at % ARC === 3 ? set | (1 << value) : set), 0),
  );
  for (const degree of DEGREES) while (contraction.sweep(degree) > (arcs.length - removed.length) / 50);

  const first = new Int32Array(arcs.length + 1);
  arcs.forEach((list, node) => (first[node + 1] = first[node]! + list.length / ARC));
  const count = first[arcs.length]!;
  const [heads, costs, arcShortcuts] = [new Int32Array(count), new Float64Array(count), new Int32Array(count)];
  const [bearings, exits] = [new Uint8Array(count), new Uint16Array(arcs.length)];
  arcs.forEach((list, node) => {
    for (let at = 0, arc = first[node]!; at < list.length; at += ARC, arc++) {
      heads[arc] = list[at]!;
      costs[arc] = list[at + 1]!;
      arcShortcuts[arc] = list[at + 2]!;
      exits[node]! |= 1 << (bearings[arc] = list[at + 3]!);
    }
  });
  const shortcuts = Int32Array.from(contraction.shortcuts);
  return {
    first,
    heads,
    costs,
    arcShortcuts,
    shortcuts,
    removed: Int32Array.from(removed),
    inCore,
    bearings,
    exits,
    ways,
  };
}
