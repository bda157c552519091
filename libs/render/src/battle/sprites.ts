import { drawShape, type Shape } from '../art/shape.js';

/** Outlines reach a little past a shape's box of 100. */
const PADDING = 6;
const MAX_SPRITES = 600;

/** Paths cost far more to draw than pictures, so each shape is drawn once for each colour and rough size. */
export class Sprites {
  pixelRatio = 1;
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  /** Draws into the square of `size` CSS pixels at a point. `key` must tell the shape from every other. */
  draw(
    context: CanvasRenderingContext2D,
    { key, shape, accent, isWhite }: { key: string; shape: Shape; accent: string; isWhite?: boolean },
    x: number,
    y: number,
    size: number,
  ): void {
    const step = Math.ceil(2 * Math.log2(Math.max(8, size * this.pixelRatio)));
    const name = `${key} ${accent} ${step} ${isWhite}`;
    let picture = this.pictures.get(name);
    if (!picture) {
      if (this.pictures.size >= MAX_SPRITES) this.pictures.clear();
      picture = pictureOf(shape, accent, 2 ** (step / 2), isWhite);
      this.pictures.set(name, picture);
    }
    const margin = (size * PADDING) / 100;
    context.drawImage(picture, x - margin, y - margin, size + 2 * margin, size + 2 * margin);
  }
}

function pictureOf(shape: Shape, accent: string, pixels: number, isWhite = false): HTMLCanvasElement {
  const side = 100 + 2 * PADDING;
  const picture = document.createElement('canvas');
  picture.width = picture.height = Math.ceil((pixels * side) / 100);
  const context = picture.getContext('2d')!;
  context.scale(picture.width / side, picture.width / side);
  context.translate(PADDING, PADDING);
  drawShape(context, shape, accent);
  if (isWhite) {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = '#ffffff80';
    context.fillRect(-PADDING, -PADDING, side, side);
  }
  return picture;
}
