import type { Body, Point } from '../core/geometry.js';

/** A zone, laid on the field. It spreads from its own `x` and `y`. */
export interface Shape extends Point {
  /** How far it spreads at most. */
  readonly reach: number;
  contains(body: Body): boolean;
}

export class Ring implements Shape {
  constructor(
    readonly x: number,
    readonly y: number,
    readonly reach: number,
    private readonly innerRadius: number,
  ) {}

  contains({ x, y, radius }: Body): boolean {
    const away = Math.sqrt((x - this.x) * (x - this.x) + (y - this.y) * (y - this.y));
    return away <= this.reach + radius && away >= this.innerRadius;
  }
}

/** It begins at one spot and runs along a direction. */
export class Strip implements Shape {
  readonly x: number;
  readonly y: number;
  readonly reach: number;

  constructor(
    from: Point,
    private readonly way: Point,
    private readonly length: number,
    private readonly width: number,
  ) {
    this.x = from.x;
    this.y = from.y;
    this.reach = Math.max(0, length) + Math.max(0, width);
  }

  contains({ x, y, radius }: Body): boolean {
    const { way } = this;
    const dx = x - this.x;
    const dy = y - this.y;
    const along = dx * way.x + dy * way.y;
    return along >= 0 && along <= this.length + radius && Math.abs(dx * way.y - dy * way.x) <= this.width / 2 + radius;
  }
}

export class Cone implements Shape {
  readonly x: number;
  readonly y: number;

  constructor(
    tip: Point,
    private readonly way: Point,
    readonly reach: number,
    /** The cosine of half its angle. */
    private readonly leastCosine: number,
  ) {
    this.x = tip.x;
    this.y = tip.y;
  }

  contains({ x, y, radius }: Body): boolean {
    const dx = x - this.x;
    const dy = y - this.y;
    const away = Math.sqrt(dx * dx + dy * dy);
    return away <= this.reach + radius && dx * this.way.x + dy * this.way.y >= away * this.leastCosine;
  }
}
