import type { Magic } from '#content';
import type { Context } from '#mechanics';
import { gap, type Point } from './geometry.js';
import type { Battle } from './battle.js';
import type { Unit } from './unit.js';

/** Who and what an action or a formula is about. */
export class Cue implements Context {
  /** The unit that was aimed at. `target` moves on to each unit that an action reaches. */
  readonly aim: Unit;
  /** A trigger's other participant. */
  other: Unit;
  /** The spot that was aimed at. */
  x: number;
  y: number;
  /** It is aimed at a spot where nobody stands, and `aim` is merely self. */
  isAtNobody = false;
  /** The action that is running goes to what was aimed at. */
  isOnSpot = false;
  stacks = 1;
  amount = 0;
  /** In a chain, how many units came before the target. */
  bounce = 0;
  /** The enchantment of the surface that is touched. */
  magic: Magic = 'neutral';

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

  /** Where an action lands: on the spot that was aimed at, or under any other unit that it reaches. */
  get spot(): Point {
    const { x, y } = this.isOnSpot ? this : this.target;
    return { x, y };
  }

  get gap(): number {
    return gap(this.self, this.target);
  }

  random(): number {
    return this.battle.random();
  }

  between(self: Unit, target: Unit): Cue {
    const cue = new Cue(this.battle, self, target);
    cue.other = this.other;
    cue.stacks = this.stacks;
    cue.amount = this.amount;
    cue.bounce = this.bounce;
    cue.magic = this.magic;
    return cue;
  }
}

/** A cue about two units, which keeps the trigger and the effect of the one that it comes from, if any. */
export const cueFor = (battle: Battle, self: Unit, target: Unit, origin: Cue | undefined): Cue =>
  origin ? origin.between(self, target) : new Cue(battle, self, target);

export type Value = (cue: Cue) => number;
export type Condition = (cue: Cue) => boolean;
export type Script = (cue: Cue) => void;
