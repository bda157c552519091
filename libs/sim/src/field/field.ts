import type { Unit } from '../core/unit.js';
import type { Point } from '../core/geometry.js';

/** Cells are centred on whole numbers. Halves go away from zero, so that the cells are the same from either side. */
export const nearestWhole = (value: number): number => (value < 0 ? -Math.round(-value) : Math.round(value)) | 0;

export const isSolid = ({ relic: { object }, isOpen }: Unit): boolean => !object || (object.solid && !isOpen);

/** The cells beneath a battle, each known by one number. */
export class Field {
  readonly walls: Uint8Array;
  /** In tactics, the solid body in each cell. */
  readonly bodies: (Unit | undefined)[];
  /** True of the real-time arena, where no cell ever holds a wall or a body. */
  isOpen = false;
  /** 1 where a cloud blocks sight. */
  private readonly sightBlockers: Uint8Array;
  private sightBlockerCount = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    /** The coordinates of the first cell. */
    readonly left = 0,
    readonly top = 0,
  ) {
    this.walls = new Uint8Array(width * height);
    this.sightBlockers = new Uint8Array(width * height);
    this.bodies = Array<Unit | undefined>(width * height).fill(undefined);
  }

  setBlocksSight(cell: number, blocksSight: boolean): void {
    this.sightBlockerCount += +blocksSight - this.sightBlockers[cell]!;
    this.sightBlockers[cell] = +blocksSight;
  }

  /** The floor cell with these whole coordinates, if there is one. */
  floorAt(x: number, y: number): number | undefined {
    const column = x - this.left;
    const row = y - this.top;
    if (column < 0 || column >= this.width || row < 0 || row >= this.height) return undefined;
    const cell = row * this.width + column;
    return this.walls[cell] === 0 ? cell : undefined;
  }

  /** The cell that holds a spot of the field. */
  cellOf({ x, y }: Point): number {
    return (nearestWhole(y) - this.top) * this.width + nearestWhole(x) - this.left;
  }

  pointOf(cell: number): Point {
    return { x: (cell % this.width) + this.left, y: Math.floor(cell / this.width) + this.top };
  }

  /** The floor cells up to so many steps from a spot, walls notwithstanding. */
  around(spot: Point, steps: number): number[] {
    const cells: number[] = [];
    const [x, y] = [nearestWhole(spot.x), nearestWhole(spot.y)];
    const right = Math.min(x + steps, this.left + this.width - 1);
    const bottom = Math.min(y + steps, this.top + this.height - 1);
    for (let row = Math.max(y - steps, this.top); row <= bottom; row++) {
      for (let column = Math.max(x - steps, this.left); column <= right; column++) {
        const cell = this.floorAt(column, row);
        if (cell !== undefined) cells.push(cell);
      }
    }
    return cells;
  }

  /** The free cell nearest to a spot. Of several, the one nearest to another spot. */
  nearestFree(spot: Point, toward: Point, isFree = (cell: number) => !this.bodies[cell]): Point | undefined {
    const squared = (a: Point, b: Point) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
    for (let steps = 1; steps < 4 * (this.width + this.height); steps *= 2) {
      const free = this.around(spot, steps).filter(isFree);
      const points = free.map((cell) => this.pointOf(cell));
      points.sort((a, b) => squared(a, spot) - squared(b, spot) || squared(a, toward) - squared(b, toward));
      if (points[0]) return points[0];
    }
    return undefined;
  }

  /**
   * Whether nothing lies between two spots: no wall or shut door, and for sight no cloud. The line runs from centre to
   * centre, and passes a corner unless both cells there block it, so it is the same from either end.
   */
  isClear(from: Point, to: Point, forSight: boolean): boolean {
    if (this.isOpen && !(forSight && this.sightBlockerCount > 0)) return true;
    const dx = nearestWhole(to.x) - nearestWhole(from.x);
    const dy = nearestWhole(to.y) - nearestWhole(from.y);
    const across = dx < 0 ? -1 : 1;
    const down = dy < 0 ? -this.width : this.width;
    const columns = Math.abs(dx);
    const rows = Math.abs(dy);
    const cloudsBlock = forSight && (columns > 1 || rows > 1);
    const start = this.cellOf(from);
    const end = this.cellOf(to);
    for (let cell = start, column = 0, row = 0; cell !== end;) {
      const lead = (1 + 2 * column) * rows - (1 + 2 * row) * columns;
      if (lead === 0 && this.blocks(cell + across, cloudsBlock) && this.blocks(cell + down, cloudsBlock)) return false;
      if (lead <= 0) column++;
      if (lead >= 0) row++;
      cell = start + column * across + row * down;
      if (cell !== end && this.blocks(cell, cloudsBlock)) return false;
    }
    return true;
  }

  /** Whether a wall or a solid object beside one spot stands toward another. */
  covers(spot: Point, from: Point): boolean {
    const isCover = (dx: number, dy: number) => {
      const cell = this.floorAt(spot.x + Math.sign(dx), spot.y + Math.sign(dy));
      return Math.abs(dx + dy) > 1 && (cell === undefined || this.bodies[cell]?.relic.object !== undefined);
    };
    return isCover(from.x - spot.x, 0) || isCover(0, from.y - spot.y);
  }

  private blocks(cell: number, cloudsBlock: boolean): boolean {
    if (this.walls[cell] === 1 || (cloudsBlock && this.sightBlockers[cell] === 1)) return true;
    return this.bodies[cell]?.relic.object?.blocksSight === true;
  }
}
