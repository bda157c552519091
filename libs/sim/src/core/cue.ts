import type { Battle } from './battle.js';
import type { Unit } from './unit.js';

/** Who and what an action or a formula is about. */
export class Cue {
  /** The unit that was aimed at. `target` moves on to each unit that an action reaches. */
  readonly aim: Unit;
  /** A trigger's other participant. */
  other: Unit;
  /** The spot that was aimed at. */
  x: number;
  y: number;
  stacks = 1;
  amount = 0;

  constructor(
    readonly battle: Battle,
    readonly self: Unit,
    public target: Unit,
  ) {
    this.aim = target;
    this.other = target;
    this.x = target.x;
    this.y = target.y;
  }
}

export type Value = (cue: Cue) => number;
export type Condition = (cue: Cue) => boolean;
export type Script = (cue: Cue) => void;
