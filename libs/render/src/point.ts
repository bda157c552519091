export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);
