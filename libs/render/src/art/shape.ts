import { INK, mix } from './colors.js';

const MATERIALS = {
  steel: '#b9c4d6',
  iron: '#667085',
  wood: '#9a6238',
  gold: '#f6c344',
  bone: '#f3ead3',
  ink: INK,
  red: '#e5484d',
};

type Paint = keyof typeof MATERIALS | 'accent' | 'shade' | 'shine' | `#${string}`;

/** An SVG path in a box of 100 by 100. With a width it is a line; without, it is filled and outlined; with 0, only filled. */
export type Layer = readonly [paint: Paint, path: string, lineWidth?: number];
export type Shape = readonly Layer[];

const OUTLINE = 3.5;

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** Draws into the box from (0, 0) to (100, 100). */
export function drawShape(context: CanvasRenderingContext2D, shape: Shape, accent: string): void {
  const paints: Record<string, string> = { ...MATERIALS, accent, shade: mix(accent, INK, 0.4), shine: '#ffffff66' };
  context.lineJoin = context.lineCap = 'round';
  for (const [paint, outline, lineWidth] of shape) {
    const [path, color] = [new Path2D(outline), paints[paint] ?? paint];
    if (paint !== 'shine' && paint !== 'ink' && lineWidth !== 0) {
      context.strokeStyle = INK;
      context.lineWidth = (lineWidth ?? 0) + OUTLINE;
      context.stroke(path);
    }
    context.fillStyle = context.strokeStyle = color;
    context.lineWidth = lineWidth ?? 0;
    if (lineWidth) context.stroke(path);
    else context.fill(path);
  }
}
