import { type Atlas, KIND_COLORS, type Marker } from './atlas.js';
import type { Camera } from './camera.js';
import { label } from './terrain.js';

/** Below this many pixels to a tile, wilds and crowds are dots; above the second, they are named. */
const [SHAPES_FROM, NAMES_FROM] = [5, 16];

const CROWD = 1000;
const DIAMOND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;
const NAMED = ['home', 'city', 'node', 'monster'];

/** Draws what stands and moves on the map. */
export class Painter {
  private dots = new ImageData(1, 1);

  constructor(
    private readonly atlas: Atlas,
    private readonly camera: Camera,
  ) {}

  paint(pen: CanvasRenderingContext2D, selected: Marker | undefined): void {
    const { now, groups } = this.atlas;
    const { wilds, holdings, marches } = groups;
    for (const march of marches.values()) march.advance(now);
    const dotted =
      this.camera.scale >= SHAPES_FROM
        ? []
        : [wilds, holdings, marches].filter((group) => group === wilds || group.size > CROWD);
    if (dotted.length > 0) this.paintDots(pen, dotted);
    for (const group of Object.values(groups).filter((group) => !dotted.includes(group))) {
      for (const marker of group.values()) this.paintShape(pen, marker);
    }
    if (selected) this.paintSelection(pen, selected);
  }

  /** Tens of thousands of them are in view, and writing pixels costs a tenth of asking the canvas for each. */
  private paintDots(pen: CanvasRenderingContext2D, groups: Map<number, Marker>[]): void {
    const { width, height } = pen.canvas;
    const ratio = width / this.camera.width;
    const [left, top, scale] = [this.camera.left * ratio, this.camera.top * ratio, this.camera.scale * ratio];
    if (this.dots.width !== width || this.dots.height !== height) this.dots = new ImageData(width, height);
    const pixels = new Uint32Array(this.dots.data.buffer).fill(0);
    for (const group of groups) {
      const side = Math.max(1, Math.round(scale * 0.8)) + (group === this.atlas.groups.marches ? Math.round(ratio) : 0);
      for (const marker of group.values()) {
        const x = Math.round(left + marker.x * scale - side / 2);
        const y = Math.round(top + marker.y * scale - side / 2);
        if (x < 0 || y < 0 || x + side > width || y + side > height) continue;
        for (let row = y; row < y + side; row++) {
          for (let at = row * width + x, end = at + side; at < end; at++) pixels[at] = marker.pixel;
        }
      }
    }
    pen.putImageData(this.dots, 0, 0);
  }

  private paintShape(pen: CanvasRenderingContext2D, marker: Marker): void {
    const { left, top, scale, width, height } = this.camera;
    const x = left + marker.x * scale;
    const y = top + marker.y * scale;
    if (x < -200 || y < -200 || x > width + 200 || y > height + 200) return;
    const { object, color } = marker;
    const { kind, name } = object;
    const size = kind === 'city' ? Math.max(10, scale * 3) : Math.max(5, scale * 0.8);
    pen.beginPath();
    pen.fillStyle = color;
    if (kind === 'war') {
      if (object.phase !== 'siege' && object.phase !== 'declared') return;
      const pulse = object.phase === 'siege' ? (performance.now() / 1200) % 1 : 1;
      pen.arc(x, y, Math.max(14, scale * 7) * (0.6 + 0.4 * pulse), 0, 7);
      Object.assign(pen, { lineWidth: 2, strokeStyle: object.phase === 'siege' ? KIND_COLORS.fight : color }).stroke();
      return;
    }
    if (kind === 'march') pen.arc(x, y, size / 2, 0, 7);
    else if (kind === 'node' || kind === 'monster')
      for (const [dx, dy] of DIAMOND) pen.lineTo(x + (dx * size) / 2, y + (dy * size) / 2);
    else pen.rect(x - size / 2, y - size / 2, size, size);
    pen.fill();
    if (kind === 'city') Object.assign(pen, { lineWidth: 1.5, strokeStyle: 'white' }).stroke();
    if (kind !== 'march' && scale >= (kind === 'city' ? 2 : NAMES_FROM))
      label(pen, (NAMED.includes(kind) && name) || kind, x, y + size / 2 + 12, color);
  }

  private paintSelection(pen: CanvasRenderingContext2D, { x, y, route }: Marker): void {
    const { left, top, scale } = this.camera;
    Object.assign(pen, { lineWidth: 1.5, strokeStyle: 'white' }).beginPath();
    pen.arc(left + x * scale, top + y * scale, Math.max(8, scale * 0.8), 0, 7);
    pen.stroke();
    pen.beginPath();
    for (let at = 0; at < route.length; at += 3) pen.lineTo(left + route[at]! * scale, top + route[at + 1]! * scale);
    pen.setLineDash([4, 4]);
    pen.stroke();
    pen.setLineDash([]);
  }
}
