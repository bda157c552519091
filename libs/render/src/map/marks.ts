// What is drawn over and round things on the map: bars, shields, routes and the like.
import { type MapObject, pointOf } from '#client';
import { INK } from '../art/colors.js';
import { drawEmblem } from '../art/emblem.js';
import type { Camera, Point } from './camera.js';
import { disc, type Context2D } from './canvas.js';
import type { Strength } from './scene.js';

const SIEGE_TILES = 7;
export const BAR_COLORS = { garrison: '#ffc94d', durability: '#5fe08a' } as const;

/** The garrison lies above the durability, as it is fought first. They end at `bottom`. */
export function drawBars(
  context: Context2D,
  x: number,
  bottom: number,
  width: number,
  site: MapObject,
  full: Strength,
): void {
  const bars = (['durability', 'garrison'] as const).filter((name) => full[name] > 0);
  bars.forEach((name, row) => {
    const y = bottom - 6 * (row + 1);
    Object.assign(context, { fillStyle: INK }).fillRect(x - width / 2 - 1, y - 1, width + 2, 7);
    Object.assign(context, { fillStyle: BAR_COLORS[name] }).fillRect(
      x - width / 2,
      y,
      (width * site[name]!) / full[name],
      5,
    );
  });
}

export const drawShield = (context: Context2D, x: number, y: number, size: number): void =>
  disc(context, x, y - size * 0.08, size * 0.62, '#9fdcff30', '#d5f1ffb0');

export function drawClash(context: Context2D, x: number, y: number, radius: number): void {
  disc(context, x, y, radius, '#e5484d');
  drawEmblem(context, { kind: 'relic', id: 'sword' }, x, y, radius * 1.9);
}

/** A siege is a red ring, and a declaration a broken one in the colour of its alliance. */
export function drawWar(context: Context2D, camera: Camera, war: MapObject, color: string): void {
  if (war.phase !== 'siege' && war.phase !== 'declared') return;
  const { x, y } = camera.toScreen(war);
  const isSiege = war.phase === 'siege';
  context.setLineDash(isSiege ? [] : [6, 6]);
  disc(
    context,
    x,
    y,
    Math.max(20, camera.scale * SIEGE_TILES) + (isSiege ? 0 : 5),
    isSiege ? '#ff3b3b1c' : '#0000',
    isSiege ? '#ff4d4d' : color,
  );
  context.setLineDash([]);
}

/** The part of a march's path that is still ahead of it at `now`. */
export function drawRoute(
  context: Context2D,
  camera: Camera,
  march: MapObject,
  place: Point,
  now: number,
  color: string,
): void {
  const turns = march.path?.map(pointOf) ?? [];
  let walked = (now - march.departAt!) / march.tileMs!;
  const ahead = turns.filter((turn, index) => {
    const last = turns[index - 1] ?? turn;
    return (walked -= Math.hypot(turn.x - last.x, turn.y - last.y)) < 0;
  });
  if (ahead.length === 0) return;
  // It is drawn from the goal, so that the dots stay where they are as the march comes nearer.
  const points = [place, ...ahead].reverse().map((point) => camera.toScreen(point));
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
  context.setLineDash([0.1, 11]);
  for (const [strokeStyle, lineWidth] of [
    [INK, 7],
    [color, 4.5],
  ] as const)
    Object.assign(context, { strokeStyle, lineWidth, lineCap: 'round' }).stroke();
  context.setLineDash([]);
  disc(context, points[0]!.x, points[0]!.y, 6, color);
}

/** Four corners round a square. */
export function drawSelection(context: Context2D, { x, y }: Point, size: number): void {
  const [half, arm] = [size / 2 + 3, Math.min(12, size / 3)];
  context.beginPath();
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      context.moveTo(x + dx * (half - arm), y + dy * half);
      context.lineTo(x + dx * half, y + dy * half);
      context.lineTo(x + dx * half, y + dy * (half - arm));
    }
  }
  for (const [strokeStyle, lineWidth] of [
    [INK, 5.5],
    ['#ffffff', 3],
  ] as const)
    Object.assign(context, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke();
}
