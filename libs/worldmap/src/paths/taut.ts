// A shortest path is taut: it never turns where it could cut across. Most pairs of arcs fail that test at a glance.
import { type Tile, xOf, yOf } from '../tiles.js';

/** By the signs of y and x: the eight directions, clockwise from north, as even numbers. */
const PURE = [14, 0, 2, 12, 0, 4, 10, 8, 6];

/** One of sixteen: even along one of the eight directions, and odd between two of them. */
export function bearing(from: Tile, to: Tile): number {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const pure = PURE[Math.sign(dy) * 3 + Math.sign(dx) + 4]!;
  if (dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy)) return pure;
  return Math.abs(dx) > Math.abs(dy) === dx * dy < 0 ? pure + 1 : pure - 1;
}

const firstMoves = (bearing: number) => [bearing >> 1, ((bearing + 1) >> 1) & 7];

function canCut(a: number, b: number, corners: number): boolean {
  const turn = (b - a) & 7;
  return turn < 2 || (turn === 2 && (a % 2 === 1 || (corners & (1 << (a >> 1))) === 0));
}

/**
 * At `corners * 16 + bearing`: the set of bearings that make a taut path with that one, both leading away from a tile.
 * `corners` has a bit for each blocked diagonal neighbour, clockwise from north-east.
 */
export const TAUT = Uint16Array.from({ length: 256 }, (_, index) => {
  const corners = index >> 4;
  let taut = 0;
  for (let other = 0; other < 16; other++) {
    const slack = firstMoves(index & 15).some((a) =>
      firstMoves(other).some((b) => canCut(a, b, corners) || canCut(b, a, corners)),
    );
    if (!slack) taut |= 1 << other;
  }
  return taut;
});
