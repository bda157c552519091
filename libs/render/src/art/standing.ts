import { bodyOf, type Figure } from './bodies.js';
import { colorOf, INK } from './colors.js';
import { emblemOf, isWeapon, shapeOf } from './emblem.js';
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
    const isUpright = !isWeapon(emblem) || emblem === 'shield' || emblem === 'bow';
    const scale = isWeapon(emblem) && emblem !== 'shield' ? 0.68 : 0.46;
    context.translate(74, 68);
    context.rotate(isUpright ? 0 : 0.35);
    context.transform(scale, 0, 0, scale, -50 * scale, (isUpright ? -55 : -78) * scale);
    drawShape(context, shapeOf(emblem), colorOf(figure.relicId));
  }
  context.restore();
}
