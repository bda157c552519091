const CLOSEST = 48;

/** Which part of the map is seen. `x` and `y` are the tile in the middle, and `scale` is pixels to a tile. */
export class Camera {
  x: number;
  y: number;
  scale = 0;
  width = 0;
  height = 0;

  constructor(private readonly map: { width: number; height: number }) {
    [this.x, this.y] = [map.width / 2, map.height / 2];
  }

  /** Where the middle of tile (0, 0) is on the screen. */
  get left(): number {
    return this.width / 2 - this.x * this.scale;
  }

  get top(): number {
    return this.height / 2 - this.y * this.scale;
  }

  resize(width: number, height: number): void {
    [this.width, this.height] = [width, height];
    this.look(this);
  }

  look({ x, y }: { x: number; y: number }, scale = this.scale): void {
    const { map, width, height } = this;
    this.scale = Math.max(Math.min(width / map.width, height / map.height), Math.min(CLOSEST, scale));
    const within = (value: number, side: number, pixels: number) => {
      const half = Math.min(side, pixels / this.scale) / 2;
      return Math.max(half, Math.min(side - half, value + 0.5)) - 0.5;
    };
    [this.x, this.y] = [within(x, map.width, width), within(y, map.height, height)];
  }

  pan(right: number, down: number): void {
    this.look({ x: this.x + right / this.scale, y: this.y + down / this.scale });
  }

  /** What is under that point of the screen stays there. */
  zoom(factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.tileAt(x, y);
    this.look(this, this.scale * factor);
    const after = this.tileAt(x, y);
    this.look({ x: this.x + before.x - after.x, y: this.y + before.y - after.y });
  }

  tileAt(x: number, y: number): { x: number; y: number } {
    return { x: (x - this.left) / this.scale, y: (y - this.top) / this.scale };
  }
}
