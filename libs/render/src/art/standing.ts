import { bodyOf, type Figure } from './bodies.js';
import { colorOf, INK } from './colors.js';
import { emblemOf, shapeOf } from './emblem.js';
import { gripOf } from './grip.js';
import { drawShape, oval } from './shape.js';

/** Draws a whole unit at rest, facing right and with its relic in hand, in a square from (0, 0) to (size, size). */
export function drawStanding(context: CanvasRenderingContext2D, figure: Figure, accent: string, size: number): void {
  const { shape, feet, isArmed } = bodyOf(figure);
  context.save();
  context.transform(size / 120, 0, 0, size / 120, size / 12, size / 10);
  context.fillStyle = `${INK}70`;
  context.fill(new Path2D(oval(50, 97, 32, 9)));
  drawShape(context, [...feet.map((x) => ['iron', oval(x, 92, 8, 5)] as const), ...shape], accent);
  if (isArmed && figure.relicId) {
    const emblem = emblemOf('relic', figure.relicId, figure.tags);
    const { x, y, angle, length, above } = gripOf(emblem);
    context.translate(50 + 100 * x, 96 + 100 * y);
    context.rotate(angle);
    context.transform(length, 0, 0, length, -50 * length, -100 * above * length);
    drawShape(context, shapeOf(emblem), colorOf(figure.relicId));
  }
  context.restore();
}
