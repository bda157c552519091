import type { OutputOf } from '#protocol';
import type { worldContract } from '#plugins/contracts';
import { pixelOf } from './atlas.js';
import type { Camera } from './camera.js';

export type TerrainData = OutputOf<typeof worldContract.operations.getWorldMap>;

const [OPEN, BLOCKED, PASS, DOCK] = ['#18201f', '#39414d', '#8a7444', '#2f6690'].map(pixelOf) as [
  number,
  number,
  number,
  number,
];

/** One pixel to a tile. */
export function terrainImage({ width, height, runs, gates }: TerrainData): OffscreenCanvas {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  let at = 0;
  for (const [place, length] of runs.entries()) pixels.fill(place % 2 ? BLOCKED : OPEN, at, (at += length));
  for (const { kind, tiles } of gates)
    for (const { x, y } of tiles) pixels[y * width + x] = kind === 'pass' ? PASS : DOCK;
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

export function label(pen: CanvasRenderingContext2D, text: string, x: number, y: number, color: string): void {
  Object.assign(pen, {
    font: '600 11px system-ui, sans-serif',
    textAlign: 'center',
    lineJoin: 'round',
    lineWidth: 3,
    strokeStyle: '#0e1015',
    fillStyle: color,
  });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}

export function paintTerrain(
  pen: CanvasRenderingContext2D,
  { left, top, scale }: Camera,
  { regions }: TerrainData,
  image: OffscreenCanvas,
): void {
  const toScreen = ([x = 0, y = 0]: number[]) => [left + (x - 0.5) * scale, top + (y - 0.5) * scale] as const;
  pen.imageSmoothingEnabled = scale < 1;
  pen.drawImage(image, ...toScreen([0, 0]), image.width * scale, image.height * scale);
  for (const { name, polygon } of regions) {
    const corners = polygon.map(toScreen);
    pen.beginPath();
    for (const corner of corners) pen.lineTo(...corner);
    pen.closePath();
    Object.assign(pen, { strokeStyle: '#59627388', lineWidth: 1 }).stroke();
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    if (Math.max(...xs) - Math.min(...xs) > 90)
      label(
        pen,
        name,
        Math.min(...xs) * 0.8 + Math.max(...xs) * 0.2,
        Math.min(...ys) * 0.8 + Math.max(...ys) * 0.2,
        '#969eac',
      );
  }
}
