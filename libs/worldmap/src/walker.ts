import { distance, heading, MAX_SIDE, type Path, pointOf, type Tile, xOf, yOf } from './tiles.js';

export interface Journey {
  readonly path: Path;
  readonly departAt?: number | null | undefined;
  readonly tileMs: number;
}

/** Follows a journey tile by tile. A march is on a tile from the moment that it reaches it until it reaches the next. */
export class Walker {
  tile: Tile;
  next: Tile;
  /** When it reaches `next`. */
  nextAt: number;
  /** The place in the path of the turn ahead. */
  private turn = 0;
  private length = 0;

  constructor(readonly journey: Journey) {
    this.tile = this.next = journey.path[0]!;
    this.nextAt = journey.departAt ?? Infinity;
    if (this.nextAt < Infinity) this.aim();
  }

  /** Whether the next step ends the journey. */
  get ending(): boolean {
    return this.turn === this.journey.path.length - 1 && this.next === this.journey.path[this.turn];
  }

  /** The rest of the path, from where it stands. */
  get rest(): Path {
    const ahead = this.journey.path.slice(this.turn);
    return ahead[0] === this.tile ? ahead : [this.tile, ...ahead];
  }

  step(): void {
    const { ending } = this;
    this.tile = this.next;
    if (ending) this.nextAt = Infinity;
    else this.aim();
  }

  /** Takes every step that is due, but the last. */
  approach(now: number): this {
    while (this.nextAt <= now && !this.ending) this.step();
    return this;
  }

  private aim(): void {
    const { path, departAt, tileMs } = this.journey;
    while (path[this.turn] === this.tile && this.turn < path.length - 1) this.turn++;
    const step = heading(this.tile, path[this.turn]!);
    this.next = this.tile + step;
    if (step !== 0) this.length += Math.abs(step) === 1 || Math.abs(step) === MAX_SIDE ? 1 : Math.SQRT2;
    this.nextAt = departAt! + Math.round(this.length * tileMs);
  }
}

/** Where a journey has got to. */
export function positionAt(journey: Journey, now: number): Tile {
  const walker = new Walker(journey).approach(now);
  return walker.nextAt <= now ? walker.next : walker.tile;
}

/** Where a journey has got to, in fractions of tiles. */
export function exactPositionAt({ path, departAt, tileMs }: Journey, now: number): { x: number; y: number } {
  let left = Math.max(0, (now - (departAt ?? now)) / tileMs);
  for (let turn = 1; turn < path.length; turn++) {
    const [from, to] = [path[turn - 1]!, path[turn]!];
    const length = distance(from, to);
    if (left < length) {
      const share = left / length;
      return { x: xOf(from) + (xOf(to) - xOf(from)) * share, y: yOf(from) + (yOf(to) - yOf(from)) * share };
    }
    left -= length;
  }
  return pointOf(path[path.length - 1]!);
}
