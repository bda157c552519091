import { mix } from '../art/colors.js';
import type { Camera } from './camera.js';
import { blankCanvas, label, type Context2D, pixelOf } from './canvas.js';
import { CHUNK_PIXELS, GROUND_COLORS, type KindAt, paintChunk } from './chunk.js';
import type { Terrain } from './scene.js';

/** From this many CSS pixels to a tile, the terrain has trees and peaks. */
const DETAIL_SCALE = 8;
/** A frame paints new chunks for this long, and shows the overview in place of the rest. */
const CHUNK_BUDGET_MS = 10;
const SPARE_CHUNKS = 24;

/** One pixel to a tile. Slopes are lit from the top left. */
function overviewOf({ width, height, kinds }: Terrain, kindAt: KindAt): HTMLCanvasElement {
  const shades = (color: string) => [mix(color, '#000000', 0.22), color, mix(color, '#ffffff', 0.22)].map(pixelOf);
  const palette = new Map(kinds.map((kind) => [kind, shades(GROUND_COLORS[kind])]));
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const kind = kindAt(x, y)!;
      const isRaised = kind === 'mountain' || kind === 'forest';
      const light = isRaised ? Number(kindAt(x - 1, y - 1) !== kind) - Number(kindAt(x + 1, y + 1) !== kind) : 0;
      pixels[y * width + x] = palette.get(kind)![1 + light]!;
    }
  }
  const context = blankCanvas(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Draws the terrain. A frame's cost follows the size of the screen, and not that of the map. */
export class Ground {
  private readonly overview: HTMLCanvasElement;
  /** The least recently drawn come first. */
  private readonly chunks = new Map<string, HTMLCanvasElement>();

  constructor(
    private readonly terrain: Terrain,
    private readonly kindAt: KindAt,
  ) {
    this.overview = overviewOf(terrain, this.kindAt);
  }

  /** Gives false if some of it is left for the next frame. */
  paint(context: Context2D, camera: Camera, pixelRatio: number): boolean {
    const { x, y } = camera.toScreen({ x: -0.5, y: -0.5 });
    const [width, height] = [this.terrain.width * camera.scale, this.terrain.height * camera.scale];
    context.clearRect(0, 0, camera.width, camera.height);
    context.drawImage(this.overview, x, y, width, height);
    if (camera.scale < DETAIL_SCALE) {
      // From afar, holdings and marches are small dots, which need a darker ground.
      Object.assign(context, { fillStyle: '#0b122066' }).fillRect(x, y, width, height);
      this.nameRegions(context, camera);
      return true;
    }
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    const isWhole = this.paintChunks(context, camera, pixelRatio);
    context.restore();
    return isWhole;
  }

  private paintChunks(context: Context2D, camera: Camera, pixelRatio: number): boolean {
    const side = CHUNK_PIXELS / 2 ** Math.ceil(Math.log2(camera.scale * pixelRatio * 0.8));
    const { x, y, width, height } = camera.tiles();
    // Edges lie on whole pixels of the device, or seams would show.
    const snap = (value: number) => Math.round(value * pixelRatio) / pixelRatio;
    const deadline = performance.now() + CHUNK_BUDGET_MS;
    let [drawn, isWhole] = [0, true];
    for (let top = y - (y % side); top < y + height; top += side) {
      for (let left = x - (x % side); left < x + width; left += side) {
        const key = `${side} ${left} ${top}`;
        const hasTime = performance.now() < deadline;
        const chunk = this.chunks.get(key) ?? (hasTime && paintChunk(this.kindAt, left, top, side));
        if (!chunk) {
          isWhole = false;
          continue;
        }
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        drawn++;
        const from = camera.toScreen({ x: left - 0.5, y: top - 0.5 });
        const to = camera.toScreen({ x: left + side - 0.5, y: top + side - 0.5 });
        context.drawImage(chunk, snap(from.x), snap(from.y), snap(to.x) - snap(from.x), snap(to.y) - snap(from.y));
      }
    }
    for (const key of this.chunks.keys()) if (this.chunks.size > drawn + SPARE_CHUNKS) this.chunks.delete(key);
    return isWhole;
  }

  private nameRegions(context: Context2D, camera: Camera): void {
    for (const { name, polygon } of this.terrain.regions) {
      const corners = polygon.map(([x = 0, y = 0]) => camera.toScreen({ x: x - 0.5, y: y - 0.5 }));
      context.beginPath();
      for (const { x, y } of corners) context.lineTo(x, y);
      context.closePath();
      Object.assign(context, { strokeStyle: '#ffffff30', lineWidth: 1 }).stroke();
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      const nearStart = (values: number[]) => Math.min(...values) * 0.8 + Math.max(...values) * 0.2;
      if (Math.max(...xs) - Math.min(...xs) > 90) label(context, name, nearStart(xs), nearStart(ys), '#e6ebf2', 13);
    }
  }
}
