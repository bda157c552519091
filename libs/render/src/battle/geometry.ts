import type { Point } from '../point.js';

export { distance, type Point } from '../point.js';

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

export const clamp = (value: number, least = 0, most = 1) => Math.max(least, Math.min(most, value));

/** A number from 0 to 1 that looks random, and is the same for the same arguments. */
export function noise(a: number, b = 0, c = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + c * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Adds an ellipse to the path, joined to nothing. */
export function addOval(context: CanvasRenderingContext2D, x: number, y: number, rx: number, ry = rx): void {
  context.moveTo(x + rx, y);
  context.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
}

/** Fills whatever `add` puts in a new path, or with a `lineWidth` strokes it. */
export function paint(context: CanvasRenderingContext2D, color: string, add: () => void, lineWidth?: number): void {
  context.beginPath();
  add();
  if (lineWidth === undefined) {
    context.fillStyle = color;
    return context.fill();
  }
  context.strokeStyle = color;
  context.lineWidth = lineWidth;
  context.stroke();
}
