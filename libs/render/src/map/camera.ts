import type { Viewport } from '#client';
import type { Point } from '../point.js';

export type { Point };

const LARGEST_SCALE = 96;
const PAST_EDGE_TILES = 24;

/** Which part of the map is seen. `x` and `y` are the tile in the middle, and `scale` is CSS pixels to a tile. */
export class Camera {
  x: number;
  y: number;
  scale = 0;
  width = 1;
  height = 1;

  /** It zooms out until the whole map is seen, or `mostTiles` across. */
  constructor(
    private readonly map: { width: number; height: number },
    private readonly mostTiles = Infinity,
  ) {
    [this.x, this.y] = [map.width / 2, map.height / 2];
  }

  /** The tiles that are at least partly seen, and `margin` more on each side. */
  tiles(margin = 0): Viewport {
    const [first, last] = [this.toMap({ x: 0, y: 0 }), this.toMap({ x: this.width, y: this.height })];
    const [x, y] = [Math.max(0, Math.round(first.x) - margin), Math.max(0, Math.round(first.y) - margin)];
    const width = Math.min(this.map.width, Math.round(last.x) + 1 + margin) - x;
    return { x, y, width, height: Math.min(this.map.height, Math.round(last.y) + 1 + margin) - y };
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [Math.max(1, width), Math.max(1, height)];
    this.lookAt(this);
  }

  lookAt({ x, y }: Point, scale = this.scale): void {
    const { map, width, height } = this;
    const least = Math.max(Math.min(width / map.width, height / map.height), Math.max(width, height) / this.mostTiles);
    this.scale = Math.max(least, Math.min(LARGEST_SCALE, scale));
    // From near, it may go past the edge, so that what stands there can be brought out from under a screen's buttons.
    const within = (value: number, tiles: number, pixels: number) => {
      const half = Math.min(tiles, pixels / this.scale) / 2;
      const inset = Math.max(0, half - PAST_EDGE_TILES);
      return half * 2 === tiles ? half - 0.5 : Math.max(inset, Math.min(tiles - inset, value + 0.5)) - 0.5;
    };
    [this.x, this.y] = [within(x, map.width, width), within(y, map.height, height)];
  }

  pan(right: number, down: number): void {
    this.lookAt({ x: this.x + right / this.scale, y: this.y + down / this.scale });
  }

  /** What is under that point of the screen stays there. */
  zoom(factor: number, around: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const before = this.toMap(around);
    this.lookAt(this, this.scale * factor);
    const after = this.toMap(around);
    this.lookAt({ x: this.x + before.x - after.x, y: this.y + before.y - after.y });
  }

  /** Whole numbers on the map are the middles of tiles. */
  toMap({ x, y }: Point): Point {
    return { x: this.x + (x - this.width / 2) / this.scale, y: this.y + (y - this.height / 2) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.width / 2 + (x - this.x) * this.scale, y: this.height / 2 + (y - this.y) * this.scale };
  }
}
