import type { CellState } from '#client';
import { colorOf, INK, mix } from '../art/colors.js';
import { addOval, noise, paint, type Point } from './geometry.js';
import type { View } from './view.js';

const MAGIC_COLORS: Record<string, string> = { blessed: '#fff3a8', cursed: '#c04dff' };
/** In the order that `roundRect` takes them. */
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const [FIRE, ICE] = [colorOf('fire'), colorOf('ice')];

function drawFlames({ context, camera, tick }: View, cell: CellState): void {
  const { x, y } = camera.toCanvas(cell);
  for (const [color, size] of [[MAGIC_COLORS[cell.magic] ?? '#ff9d1f', 1] as const, ['#ffe566', 0.55] as const]) {
    paint(context, color, () => {
      for (const [dx, dy] of [[-0.24, 0.05] as const, [0.22, -0.08] as const, [0.02, 0.36] as const]) {
        const phase = tick * 0.35 + noise(cell.x, cell.y, dx) * 9;
        const [footX, footY, unit] = [x + dx * camera.scale, y + dy * camera.scale, size * camera.scale];
        const [tipX, tipY] = [
          footX + Math.sin(phase * 0.7) * 0.07 * unit,
          footY - (0.48 + Math.sin(phase) * 0.1) * unit,
        ];
        context.moveTo(tipX, tipY);
        context.quadraticCurveTo(footX + 0.32 * unit, footY, footX, footY);
        context.quadraticCurveTo(footX - 0.32 * unit, footY, tipX, tipY);
      }
    });
  }
}

/** Glints on ice, and rings that spread on anything else. */
function drawSheen({ context, camera, tick }: View, cell: CellState, color: string): void {
  const { scale } = camera;
  const centre = camera.toCanvas(cell);
  const [x, y] = [
    centre.x + (noise(cell.x, cell.y) - 0.5) * scale * 0.4,
    centre.y + (noise(cell.y, cell.x) - 0.5) * scale * 0.5,
  ];
  const spread = (tick / 50 + noise(cell.x, cell.y, 3)) % 1;
  const add = () => {
    if (color !== ICE) return addOval(context, x, y, scale * (0.08 + spread * 0.18), scale * (0.04 + spread * 0.1));
    context.moveTo(x - scale * 0.16, y + scale * 0.16);
    context.lineTo(x + scale * 0.16, y - scale * 0.16);
  };
  context.globalAlpha = color === ICE ? 0.9 : 1 - spread * 0.8;
  paint(context, MAGIC_COLORS[cell.magic] ?? mix(color, '#ffffff', 0.55), add, scale * 0.04);
  context.globalAlpha = 1;
}

/** They are opaque, since a colour that lets a dark floor through turns muddy. Neighbours run together. */
export function drawSurfaces(view: View): void {
  const { context, camera, frame } = view;
  const cells = frame.cells.filter(({ layer }) => layer === 'surface');
  const colors = new Map([...new Set(cells.map(({ id }) => id))].map((id) => [id, colorOf(id)]));
  const keyOf = ({ x, y }: Point, id: string) => `${x} ${y} ${id}`;
  const covered = new Set(cells.map((cell) => keyOf(camera.turn(cell), cell.id)));
  const puddle = (cell: CellState, color: string, reach: number) => {
    const [{ x, y }, place, half] = [camera.toCanvas(cell), camera.turn(cell), reach * camera.scale];
    const has = (dx: number, dy: number) => covered.has(keyOf({ x: place.x + dx, y: place.y + dy }, cell.id));
    const radii = CORNERS.map(([dx, dy]) => (has(dx, 0) || has(0, dy) ? 0 : half * 0.7));
    paint(context, color, () => context.roundRect(x - half, y - half, 2 * half, 2 * half, radii));
  };
  for (const cell of cells) puddle(cell, MAGIC_COLORS[cell.magic] ?? mix(colors.get(cell.id)!, INK, 0.4), 0.57);
  for (const cell of cells) {
    const color = colors.get(cell.id)!;
    puddle(cell, color === FIRE ? color : mix(color, INK, color === ICE ? 0.25 : 0.18), 0.51);
  }
  for (const cell of cells) {
    const color = colors.get(cell.id)!;
    if (color === FIRE) drawFlames(view, cell);
    else drawSheen(view, cell, color);
  }
}

export function drawClouds({ context, camera, frame, tick }: View): void {
  const { scale } = camera;
  context.globalAlpha = 0.5;
  for (const cell of frame.cells) {
    if (cell.layer !== 'cloud') continue;
    const { x, y } = camera.toCanvas(cell);
    const color = colorOf(cell.id);
    paint(context, mix(color, MAGIC_COLORS[cell.magic] ?? color, 0.5), () => {
      for (let puff = 0; puff < 4; puff++) {
        const angle = puff * 1.57 + tick * 0.02 + noise(cell.x, cell.y) * 6;
        const radius = scale * (0.28 + 0.1 * noise(cell.x, cell.y, puff));
        addOval(context, x + Math.cos(angle) * scale * 0.28, y - scale * (0.15 - Math.sin(angle) * 0.2), radius);
      }
    });
  }
  context.globalAlpha = 1;
}
