// One square of the terrain, seen from near.
import type { TerrainKind } from '#client';
import { blankCanvas, noise, type Context2D } from './canvas.js';
import { drawProp, propOf } from './scenery.js';

export type KindAt = (x: number, y: number) => TerrainKind | undefined;

export const CHUNK_PIXELS = 512;
/** A peak reaches this many tiles into the next chunk. */
const OVERLAP = 3;
const MEADOW_TILES = 6;

export const GROUND_COLORS: Record<TerrainKind, string> = {
  plain: '#82b55b',
  road: '#cdb27c',
  sand: '#e2d09a',
  swamp: '#6a9a50',
  mountain: '#8b897f',
  forest: '#3c7442',
  water: '#3f93cf',
  wall: '#b9ab8b',
  pass: '#cdb27c',
  dock: '#a9743f',
};

interface Tile {
  readonly x: number;
  readonly y: number;
  readonly kind: TerrainKind;
  readonly isInner: boolean;
}

/** Overlapping discs give a stretch of tiles a rounded edge. */
const PATCHES: readonly (readonly [kinds: TerrainKind[], color: string, radius: number, onlyInner?: true])[] = [
  [['swamp'], GROUND_COLORS.swamp, 0.78],
  [['sand', 'water', 'dock'], GROUND_COLORS.sand, 0.92],
  [['forest'], '#5c9549', 0.95],
  [['forest'], GROUND_COLORS.forest, 0.72],
  [['mountain'], '#93a06c', 0.95],
  [['mountain'], GROUND_COLORS.mountain, 0.72],
  [['wall'], GROUND_COLORS.wall, 0.85],
  [['water'], '#cfeef5', 0.8],
  [['water'], '#62b9e0', 0.71],
  [['water'], GROUND_COLORS.water, 0.85, true],
];

/** Lighter and darker grass: a few random pixels, stretched so that the browser blends them. */
function paintMeadow(context: Context2D, left: number, top: number, tiles: number): void {
  const [column, row] = [Math.floor(left / MEADOW_TILES) - 1, Math.floor(top / MEADOW_TILES) - 1];
  const side = Math.ceil(tiles / MEADOW_TILES) + 3;
  const patch = blankCanvas(side);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const shade = noise(column + x, row + y);
      patch.fillStyle = `rgb(${116 + shade * 30} ${172 + shade * 18} ${86 + shade * 10})`;
      patch.fillRect(x, y, 1, 1);
    }
  }
  context.drawImage(patch.canvas, column * MEADOW_TILES, row * MEADOW_TILES, side * MEADOW_TILES, side * MEADOW_TILES);
}

function paintWays(
  context: Context2D,
  tiles: Tile[],
  kindAt: KindAt,
  kinds: TerrainKind[],
  strokes: [string, number][],
): void {
  const way = new Path2D();
  for (const { x, y } of tiles.filter(({ kind }) => kinds.includes(kind))) {
    for (const [dx, dy] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ] as const) {
      if (!kinds.includes(kindAt(x + dx, y + dy)!)) continue;
      way.moveTo(x, y);
      way.lineTo(x + dx + 0.001, y + dy);
    }
  }
  context.lineCap = 'round';
  for (const [strokeStyle, lineWidth] of strokes) Object.assign(context, { strokeStyle, lineWidth }).stroke(way);
}

function tilesAround(kindAt: KindAt, left: number, top: number, side: number): Tile[] {
  const tiles: Tile[] = [];
  for (let y = top - OVERLAP; y < top + side + OVERLAP; y++) {
    for (let x = left - OVERLAP; x < left + side + OVERLAP; x++) {
      const kind = kindAt(x, y);
      const isSame = (dx: number, dy: number) => (kindAt(x + dx, y + dy) ?? kind) === kind;
      if (kind) tiles.push({ x, y, kind, isInner: isSame(-1, 0) && isSame(1, 0) && isSame(0, -1) && isSame(0, 1) });
    }
  }
  return tiles;
}

/** Paints `side` by `side` tiles, from the tile at `left`, `top`. */
export function paintChunk(kindAt: KindAt, left: number, top: number, side: number): HTMLCanvasElement {
  const [context, pixels] = [blankCanvas(CHUNK_PIXELS), CHUNK_PIXELS / side];
  context.setTransform(pixels, 0, 0, pixels, (0.5 - left) * pixels, (0.5 - top) * pixels);
  const tiles = tilesAround(kindAt, left, top, side);
  paintMeadow(context, left, top, side);
  for (const [kinds, color, radius, onlyInner] of PATCHES) {
    context.fillStyle = color;
    for (const { x, y, kind, isInner } of tiles) {
      if (!kinds.includes(kind) || (onlyInner && !isInner)) continue;
      context.beginPath();
      context.arc(x, y, radius + noise(x, y, 6) * 0.08, 0, 7);
      context.fill();
    }
  }
  paintWays(
    context,
    tiles,
    kindAt,
    ['road', 'pass', 'dock'],
    [
      ['#a99462', 0.8],
      [GROUND_COLORS.road, 0.62],
    ],
  );
  paintWays(
    context,
    tiles,
    kindAt,
    ['dock'],
    [
      ['#5d3d22', 0.95],
      [GROUND_COLORS.dock, 0.75],
    ],
  );
  for (const { x, y, kind, isInner } of tiles) {
    const prop = propOf(kind, x, y, isInner);
    if (prop) drawProp(context, prop, x, y, pixels);
  }
  return context.canvas;
}
