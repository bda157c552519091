import type { Battle } from '../core/battle.js';
import type { Unit } from '../core/unit.js';
import { isKnownTo } from '../targeting/sight.js';

/** Straight steps come first, so that routes bend as little as they can. */
const ACROSS = [1, -1, 0, 0, 1, -1, 1, -1];
const DOWN = [0, 0, 1, -1, 1, 1, -1, -1];

/** One harmful cell outweighs any number of diagonal steps. */
const HARM = 10_000;

/** The shortest ways from a unit's cell, as far as its side can tell. A step goes eight ways and cuts no wall's corner. */
export class Routes {
  /** The cells reached so far, the nearest first. */
  readonly cells: number[];
  private readonly steps: number[];
  private readonly previous: number[];
  /** Of equally short routes, the one with the least of this is taken. */
  private readonly strain: number[];
  private next = 0;

  constructor(
    private readonly battle: Battle,
    private readonly unit: Unit,
    /** Lets routes lead through shut doors. */
    private readonly opensDoors = false,
  ) {
    const field = battle.field!;
    this.cells = [field.cellOf(unit)];
    this.steps = Array<number>(field.walls.length).fill(-1);
    this.previous = this.steps.slice();
    this.strain = this.steps.slice();
    this.steps[this.cells[0]!] = 0;
  }

  /** Searches on up to so many steps, or until a cell will do. It gives that cell. */
  search(maxSteps: number, willDo?: (cell: number) => boolean): number | undefined {
    const { cells, steps } = this;
    for (; this.next < cells.length; this.next++) {
      const cell = cells[this.next]!;
      if (willDo?.(cell)) return cell;
      if (steps[cell]! + 1 <= maxSteps) this.spread(cell);
    }
    return undefined;
  }

  /** How many steps away a cell is, or -1 if it was not reached. */
  stepsTo(cell: number): number {
    return this.steps[cell]!;
  }

  pathTo(end: number): number[] {
    const path: number[] = [];
    for (let cell = end; this.steps[cell]! > 0; cell = this.previous[cell]!) path.push(cell);
    return path.reverse();
  }

  private spread(from: number): void {
    const { battle, steps, strain } = this;
    const field = battle.field!;
    const x = from % field.width;
    const y = (from / field.width) | 0;
    for (let way = 0; way < ACROSS.length; way++) {
      const dx = this.unit.side === 0 ? ACROSS[way]! : 0 - ACROSS[way]!;
      const dy = DOWN[way]!;
      const cell = field.floorAt(x + dx, y + dy);
      if (cell === undefined || (steps[cell]! >= 0 && steps[cell]! <= steps[from]!)) continue;
      if (field.walls[from + dx] === 1 || field.walls[from + dy * field.width] === 1) continue;
      const total = strain[from]! + (way < 4 ? 0 : 1) + (battle.ground?.isHarmful(cell) ? HARM : 0);
      if (steps[cell]! >= 0 ? total >= strain[cell]! : this.isBlocked(cell)) continue;
      if (steps[cell]! < 0) this.cells.push(cell);
      steps[cell] = steps[from]! + 1;
      strain[cell] = total;
      this.previous[cell] = from;
    }
  }

  private isBlocked(cell: number): boolean {
    const body = this.battle.field!.bodies.get(cell);
    return !!body && isKnownTo(this.battle, this.unit.side, body) && !(this.opensDoors && body.relic.object?.door);
  }
}
