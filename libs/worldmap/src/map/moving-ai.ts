// The map and scenario files of the Moving AI pathfinding benchmarks.
import { type Tile, tileAt } from '../tiles.js';
import { blankGrid, type Grid, MapError } from './terrain.js';
import { codeOf } from './terrain-kinds.js';

const OPEN = '.GSgs';
const BLOCKED = '@OTWotw';
const KINDS: Partial<Record<string, number>> = { S: codeOf('swamp'), T: codeOf('forest'), W: codeOf('water') };

export interface Query {
  readonly from: Tile;
  readonly to: Tile;
  readonly optimal: number;
}

/** `trim` also drops a byte order mark. */
const linesOf = (text: string) =>
  text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), number: index + 1 }))
    .filter((line) => line.text !== '');

const excerpt = (text: string) => JSON.stringify(text.slice(0, 40));

export function readMovingAiMap(text: string): Grid {
  const lines = linesOf(text);
  const header = new Map<string, string>();
  for (const line of lines) {
    const [, key, value = ''] = /^(type|height|width|map)(?:\s+(\S+))?$/.exec(line.text.toLowerCase()) ?? [];
    if (key === undefined || header.has(key)) {
      throw new MapError(
        `line ${line.number}: a Moving AI map begins with "type", "height", "width" and "map", once each; found ${excerpt(line.text)}.`,
      );
    }
    header.set(key, value);
    if (key === 'map') break;
  }
  const missing = ['type', 'height', 'width', 'map'].find((key) => !header.has(key));
  if (missing) throw new MapError(lines.length > 0 ? `The header has no "${missing}" line.` : 'The file is empty.');
  if (header.get('type') !== 'octile') throw new MapError(`The type must be "octile", not "${header.get('type')}".`);

  const grid = blankGrid(Number(header.get('width')), Number(header.get('height')));
  const rows = lines.slice(header.size);
  if (rows.length !== grid.height) {
    throw new MapError(`The header gives a height of ${grid.height}, but there are ${rows.length} rows.`);
  }
  const kinds = new Uint8Array(grid.open.length);
  rows.forEach(({ text: row, number }, y) => {
    if (row.length !== grid.width) {
      throw new MapError(`line ${number}: the row has ${row.length} tiles, but the width is ${grid.width}.`);
    }
    for (let x = 0; x < row.length; x++) {
      kinds[y * grid.width + x] = KINDS[row[x]!.toUpperCase()] ?? 0;
      if (OPEN.includes(row[x]!)) grid.open[y * grid.width + x] = 1;
      else if (!BLOCKED.includes(row[x]!)) {
        throw new MapError(`line ${number}, column ${x + 1}: ${excerpt(row[x]!)} is not one of . G S @ O T W.`);
      }
    }
  });
  return { ...grid, kinds };
}

export function readScenario(text: string, { width, height }: Grid): Query[] {
  const lines = linesOf(text);
  if (lines.length === 0) throw new MapError('The file is empty.');
  return lines.slice(/^version\b/i.test(lines[0]!.text) ? 1 : 0).map(({ text: row, number }) => {
    // Counted from the end, since the map's name may hold spaces.
    const fields = row.split(/\s+/);
    const numbers = fields.slice(-7).map(Number);
    if (fields.length < 9 || !numbers.slice(0, 6).every(Number.isInteger) || Number.isNaN(numbers[6])) {
      throw new MapError(
        `line ${number}: expected bucket, map, width, height, start x, start y, goal x, goal y and length; found ${excerpt(row)}.`,
      );
    }
    const [across, down, x1, y1, x2, y2, optimal] = numbers as [number, number, number, number, number, number, number];
    if (across !== width || down !== height) {
      throw new MapError(`line ${number}: this is for a map of ${across} × ${down}, not ${width} × ${height}.`);
    }
    const place = (x: number, y: number) => {
      if (x >= 0 && y >= 0 && x < width && y < height) return tileAt(x, y);
      throw new MapError(`line ${number}: (${x}, ${y}) lies outside the map.`);
    };
    return { from: place(x1, y1), to: place(x2, y2), optimal };
  });
}
