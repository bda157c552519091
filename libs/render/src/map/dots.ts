import type { Camera, Point } from './camera.js';
import { blankCanvas, type Context2D, pixelOf } from './canvas.js';

/** Draws tens of thousands of things as dots. Writing pixels costs a tenth of asking the canvas for each. */
export class Dots {
  private layer = blankCanvas(1);
  private image = new ImageData(1, 1);
  private readonly pixelsByColor = new Map<string, number>();

  paint<Thing extends Point>(
    context: Context2D,
    camera: Camera,
    things: readonly Thing[],
    colorOf: (thing: Thing) => string,
    isSmall: (thing: Thing) => boolean,
  ): void {
    if (things.length === 0) return;
    const { width, height, scale } = camera;
    if (this.image.width !== width || this.image.height !== height)
      [this.layer, this.image] = [blankCanvas(width, height), new ImageData(width, height)];
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    const origin = camera.toScreen({ x: 0, y: 0 });
    for (const thing of things) {
      const side = Math.min(8, Math.round(scale * 0.7) + (isSmall(thing) ? 0 : 2));
      const x = Math.round(origin.x + thing.x * scale - side / 2);
      const y = Math.round(origin.y + thing.y * scale - side / 2);
      if (x < 0 || y < 0 || x + side > width || y + side > height) continue;
      const pixel = this.pixelOf(colorOf(thing));
      for (let row = y; row < y + side; row++)
        for (let at = row * width + x, end = at + side; at < end; at++) pixels[at] = pixel;
    }
    this.layer.putImageData(this.image, 0, 0);
    context.drawImage(this.layer.canvas, 0, 0);
  }

  private pixelOf(color: string): number {
    return this.pixelsByColor.get(color) ?? this.pixelsByColor.set(color, pixelOf(color)).get(color)!;
  }
}
