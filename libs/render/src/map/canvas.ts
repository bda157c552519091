// Small helpers of the map's painters.
import { INK } from '../art/colors.js';
import { drawShape, type Shape } from '../art/shape.js';

export type Context2D = CanvasRenderingContext2D;

const MOST_SPRITES = 600;
const sprites = new Map<string, HTMLCanvasElement>();

export function blankCanvas(width: number, height = width): Context2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/** A picture of a box of 100 by 100, made once for each `key` and size. Copying one costs far less than its paths do. */
export function spriteOf(key: string, pixels: number, paint: (context: Context2D) => void): HTMLCanvasElement {
  const side = 2 ** Math.ceil(Math.log2(Math.max(16, Math.min(1024, pixels))));
  const known = sprites.get(`${key} ${side}`);
  if (known) return known;
  if (sprites.size >= MOST_SPRITES) sprites.clear();
  const context = blankCanvas(side);
  context.scale(side / 100, side / 100);
  paint(context);
  sprites.set(`${key} ${side}`, context.canvas);
  return context.canvas;
}

/** A sprite of a shape, with a shadow under it. */
export const shapeSprite = (name: string, shape: () => Shape, color: string, pixels: number) =>
  spriteOf(`${name} ${color}`, pixels, (context) => {
    context.fillStyle = '#10200f44';
    context.ellipse(50, 88, 46, 11, 0, 0, 7);
    context.fill();
    context.transform(0.94, 0, 0, 0.94, 3, 2);
    drawShape(context, shape(), color);
  });

/** A number from 0 to 1 that is the same for a tile and a `salt` every time. */
export function noise(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + salt * 7919, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return (Math.imul(bits ^ (bits >>> 13), 0x297a2d39) >>> 8) / 2 ** 24;
}

/** `#rrggbb` as the four bytes of an opaque pixel, read as one little-endian number. */
export function pixelOf(color: string): number {
  const rgb = parseInt(color.slice(1), 16);
  return (0xff << 24) | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

export function label(context: Context2D, text: string, x: number, y: number, color = '#ffffff', size = 11): void {
  context.font = `700 ${size}px system-ui, sans-serif`;
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineWidth: 3.5 });
  Object.assign(context, { strokeStyle: INK, fillStyle: color });
  context.strokeText(text, x, y);
  context.fillText(text, x, y);
}

export function disc(context: Context2D, x: number, y: number, radius: number, fill: string, outline = INK): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 7);
  Object.assign(context, { fillStyle: fill, strokeStyle: outline, lineWidth: 1.5 });
  context.fill();
  context.stroke();
}
