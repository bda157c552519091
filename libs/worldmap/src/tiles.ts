/** A place on any map, as one small integer. */
export type Tile = number;

export const MAX_SIDE = 4096;

export const tileAt = (x: number, y: number): Tile => (y << 12) | x;
export const xOf = (tile: Tile): number => tile & 4095;
export const yOf = (tile: Tile): number => tile >> 12;
export const pointOf = (tile: Tile) => ({ x: xOf(tile), y: yOf(tile) });
export const nameOf = (tile: Tile): string => `(${xOf(tile)}, ${yOf(tile)})`;

/** The length of the shortest way over open ground. */
export function distance(a: Tile, b: Tile): number {
  const dx = Math.abs(xOf(a) - xOf(b));
  const dy = Math.abs(yOf(a) - yOf(b));
  return dx > dy ? dx + (Math.SQRT2 - 1) * dy : dy + (Math.SQRT2 - 1) * dx;
}

/** The number of moves between two tiles, straight or diagonal. */
export const moves = (a: Tile, b: Tile): number => Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)));

/** What one move towards `to` adds to a tile. */
export const heading = (from: Tile, to: Tile): number =>
  Math.sign(xOf(to) - xOf(from)) + Math.sign(yOf(to) - yOf(from)) * MAX_SIDE;

/** Turning points. Each lies straight or diagonally from the one before. */
export type Path = readonly Tile[];

/** Goes on to a tile with nothing in between: diagonally, then straight. */
export function extend(path: Tile[], to: Tile): Tile[] {
  const from = path[path.length - 1]!;
  const across = Math.abs(xOf(to) - xOf(from));
  const down = Math.abs(yOf(to) - yOf(from));
  if (across !== down && across > 0 && down > 0) path.push(from + heading(from, to) * Math.min(across, down));
  if (to !== from) path.push(to);
  return path;
}

export function lengthOf(path: Path): number {
  let length = 0;
  for (let index = 1; index < path.length; index++) length += distance(path[index - 1]!, path[index]!);
  return length;
}

/** Every tile at most `reach` moves from `centre`, nearest first. They may lie past a map's far edges. */
export function* around(centre: Tile, reach: number): Generator<Tile> {
  for (let ring = 0; ring <= reach; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const [x, y] = [xOf(centre) + dx, yOf(centre) + dy];
        if (x >= 0 && y >= 0 && x < MAX_SIDE && y < MAX_SIDE) yield tileAt(x, y);
      }
    }
  }
}
