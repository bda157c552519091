import type { Battle } from '../core/battle.js';
import type { Unit } from '../core/unit.js';
import { isKnownTo } from '../targeting/sight.js';

/** Straight steps come first, so that routes bend as little as they can. Each side tries forward before back. */
const ACROSS = [
  [1, -1, 0, 0, 1, -1, 1, -1],
  [-1, 1, 0, 0, -1, 1, -1, 1],
] as const;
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
  private readonly penalties: number[];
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
    this.penalties = this.steps.slice();
    this.steps[this.cells[0]!] = 0;
  }

  /** Searches on up to so many steps, or until a cell will do. It returns that cell. */
  search(maxSteps: number, isGoal?: (cell: number) => boolean): number | undefined {
    const { cells, steps } = this;
    for (; this.next < cells.length; this.next++) {
      const cell = cells[this.next]!;
      if (isGoal?.(cell)) return cell;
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
    const { steps, penalties } = this;
    const { field, ground } = this.battle;
    const { width, height, walls } = field!;
    const x = from % width;
    const y = (from / width) | 0;
    const across = ACROSS[this.unit.side];
    const taken = steps[from]! + 1;
    for (let way = 0; way < DOWN.length; way++) {
      const dx = across[way]!;
      const dy = DOWN[way]!;
      if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) continue;
      const cell = from + dx + dy * width;
      const known = steps[cell]!;
      if (known >= 0 && known < taken) continue;
      if (walls[cell] === 1 || walls[from + dx] === 1 || walls[from + dy * width] === 1) continue;
      const total = penalties[from]! + (way < 4 ? 0 : 1) + (ground?.isHarmful(cell) ? HARM : 0);
      if (known >= 0 ? total >= penalties[cell]! : this.isBlocked(cell)) continue;
      if (known < 0) this.cells.push(cell);
      steps[cell] = taken;
      penalties[cell] = total;
      this.previous[cell] = from;
    }
  }

  private isBlocked(cell: number): boolean {
    const body = this.battle.field!.bodies[cell];
    return !!body && isKnownTo(this.battle, this.unit.side, body) && !(this.opensDoors && body.relic.object?.door);
  }
}
