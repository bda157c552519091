import type { Unit } from './unit.js';

/** The living units of one side, with their spots side by side in memory, where a search runs over them quickly. */
export class Crowd {
  readonly units: Unit[] = [];
  /** The x and y of each. */
  private readonly spots: number[] = [];

  add(unit: Unit): void {
    unit.rank = this.units.push(unit) - 1;
    this.spots.push(unit.x, unit.y);
  }

  remove(unit: Unit): void {
    const { units } = this;
    units.splice(unit.rank, 1);
    this.spots.splice(2 * unit.rank, 2);
    for (let rank = unit.rank; rank < units.length; rank++) units[rank]!.rank = rank;
    unit.rank = -1;
  }

  /** Call it when a unit of this side has moved. */
  follow({ rank, x, y }: Unit): void {
    if (rank < 0) return;
    this.spots[2 * rank] = x;
    this.spots[2 * rank + 1] = y;
  }

  /** The first rank, from one onward, whose squared distance from a spot is under a limit; or -1. */
  next(from: number, x: number, y: number, limit: number): number {
    const { spots } = this;
    for (let at = 2 * from; at < spots.length; at += 2) {
      const dx = spots[at]! - x;
      const dy = spots[at + 1]! - y;
      if (dx * dx + dy * dy < limit) return at >> 1;
    }
    return -1;
  }
}

/** A limit for `next` that lets through all within some reach, whatever the rounding. */
export const limitFor = (reach: number): number => reach * reach * 1.001 + 0.001;
