import { SCENERY } from '../art/scenery.js';
import { boundsOf } from './camera.js';
import { addOval, noise, paint, type Point } from './geometry.js';
import type { View } from './view.js';

/** Below this many pixels to a cell, small things would be specks. */
const DETAIL_PIXELS = 14;

/** A meadow that runs on past the arena, with a trodden patch where the teams meet. */
function drawMeadow({ context, camera, sprites, width, height }: View): void {
  const { scale } = camera;
  context.fillStyle = '#28503a';
  context.fillRect(0, 0, width, height);
  const centre = camera.toCanvas({ x: 0, y: 0 });
  const reach = camera.turn({ x: 5 * scale, y: 2.9 * scale });
  const [rx, ry] = [Math.abs(reach.x), Math.abs(reach.y)];
  paint(context, '#2f5a3f', () => addOval(context, centre.x, centre.y, rx * 1.35, ry * 1.35));
  paint(context, '#5b5d43', () => {
    addOval(context, centre.x, centre.y, rx * 0.9, ry * 0.9);
    for (let lobe = 0; lobe < 18; lobe++) {
      const angle = (lobe * Math.PI) / 9;
      const [x, y] = [centre.x + Math.cos(angle) * rx * 0.8, centre.y + Math.sin(angle) * ry * 0.8];
      addOval(context, x, y, scale * (0.7 + noise(lobe) * 0.8), scale * (0.5 + noise(lobe) * 0.6));
    }
  });
  if (scale < DETAIL_PIXELS) return;

  const [tufts, pebbles, flowers]: [Point[], Point[], Point[]] = [[], [], []];
  for (let row = Math.floor(-centre.y / scale) - 2; (row - 1) * scale + centre.y < height; row++) {
    for (let column = Math.floor(-centre.x / scale) - 2; (column - 1) * scale + centre.x < width; column++) {
      const [dx, dy] = [(column + noise(column, row, 1)) * scale, (row + noise(column, row, 2)) * scale];
      const [chance, isTrodden] = [noise(column, row), Math.hypot(dx / rx, dy / ry) < 1.05];
      const kind = isTrodden ? chance < 0.22 && pebbles : chance < 0.4 ? tufts : chance < 0.47 && flowers;
      if (kind) kind.push({ x: centre.x + dx, y: centre.y + dy });
      if (chance < 0.88 || Math.hypot(dx / rx, dy / ry) < 1.4) continue;
      const which = Math.floor(noise(column, row, 3) ** 2 * SCENERY.length);
      const sprite = { key: `scenery ${which}`, shape: SCENERY[which]!, accent: '#000000' };
      sprites.draw(context, sprite, centre.x + dx - scale / 2, centre.y + dy - scale / 2, scale * 0.9);
    }
  }
  // Many small paths are quicker to fill than one that spans the canvas.
  for (const { x, y } of pebbles) paint(context, '#747458', () => addOval(context, x, y, scale * 0.09, scale * 0.055));
  for (const { x, y } of flowers) paint(context, '#c9c78a', () => addOval(context, x, y, scale * 0.04));
  for (const { x, y } of tufts) {
    paint(context, '#458052', () => {
      for (const lean of [-1, 0, 1]) {
        context.moveTo(x + scale * (lean * 0.05 - 0.035), y);
        context.lineTo(x + scale * lean * 0.14, y - scale * (lean ? 0.16 : 0.23));
        context.lineTo(x + scale * (lean * 0.05 + 0.035), y);
      }
    });
  }
}

function forEachCell({ scene, camera }: View, draw: (corner: Point, isWall: boolean, cell: Point) => void): void {
  const half = camera.scale / 2;
  scene.log.grid?.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const centre = camera.toCanvas({ x, y });
      draw({ x: centre.x - half, y: centre.y - half }, row[x] === '#', { x, y });
    }
  });
}

function drawFlagstones(view: View): void {
  const { context, camera, scene, width, height } = view;
  const { scale } = camera;
  const [x1, y1, x2, y2] = boundsOf(scene);
  const [from, to] = [camera.toCanvas({ x: x1, y: y1 }), camera.toCanvas({ x: x2, y: y2 })];
  context.clearRect(0, 0, width, height);
  context.fillStyle = '#242a38';
  context.fillRect(from.x, from.y, to.x - from.x, to.y - from.y);
  const gap = Math.max(0.5, scale * 0.02);
  forEachCell(view, ({ x, y }, _, cell) => {
    context.fillStyle = (cell.x + cell.y) % 2 ? '#363e50' : '#3b4457';
    context.fillRect(x + gap, y + gap, scale - 2 * gap, scale - 2 * gap);
    if (scale < DETAIL_PIXELS || noise(cell.x, cell.y) > 0.2) return;
    context.fillStyle = '#303748';
    const [dx, dy] = [0.15 + noise(cell.x, cell.y, 1) * 0.5, 0.2 + noise(cell.x, cell.y, 2) * 0.5];
    context.fillRect(x + scale * dx, y + scale * dy, scale * 0.2, scale * 0.05);
    context.fillRect(x + scale * (dx + 0.1), y + scale * (dy + 0.1), scale * 0.12, scale * 0.05);
  });
}

export const drawGround = (view: View) => (view.scene.log.grid ? drawFlagstones(view) : drawMeadow(view));

/** Blocks that stand a little above their cells. Their tops come last, so that a row of them reads as one wall. */
export function drawWalls(view: View): void {
  const { context, camera } = view;
  const { scale } = camera;
  const walls: Point[] = [];
  forEachCell(view, (corner, isWall) => isWall && walls.push(corner));
  const layers = [
    ['#161a24', 0, 0, 1, 1.06],
    ['#4d566d', 0.02, 0.6, 0.96, 0.38],
    ['#394154', 0.48, 0.74, 0.04, 0.24],
    ['#646f89', 0, -0.22, 1, 0.96],
    ['#7b87a3', 0.05, -0.17, 0.9, 0.84],
  ] as const;
  for (const [color, left, top, across, down] of layers) {
    context.fillStyle = color;
    for (const { x, y } of walls) context.fillRect(x + left * scale, y + top * scale, across * scale, down * scale);
  }
}
