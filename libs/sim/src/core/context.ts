import type { Magic } from '#content';
import type { Context } from '#mechanics';
import { gap, type Point } from './geometry.js';
import type { Battle } from './battle.js';
import type { Unit } from './unit.js';

/** The participants and values that an action or a formula reads. */
export class BattleContext implements Context {
  /** The unit that was aimed at. `target` moves on to each unit that an action reaches. */
  readonly aim: Unit;
  /** A trigger's other participant. */
  other: Unit;
  /** The spot that was aimed at. */
  x: number;
  y: number;
  /** It is aimed at a spot where nobody stands, and `aim` is merely self. */
  isAtEmptyGround = false;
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

  between(self: Unit, target: Unit): BattleContext {
    const context = new BattleContext(this.battle, self, target);
    context.other = this.other;
    context.stacks = this.stacks;
    context.amount = this.amount;
    context.bounce = this.bounce;
    context.magic = this.magic;
    return context;
  }
}

/** A context about two units, which keeps the trigger and the effect of the one that it comes from, if any. */
export const contextFor = (
  battle: Battle,
  self: Unit,
  target: Unit,
  origin: BattleContext | undefined,
): BattleContext => (origin ? origin.between(self, target) : new BattleContext(battle, self, target));

export type Value = (context: BattleContext) => number;
export type Condition = (context: BattleContext) => boolean;
export type Script = (context: BattleContext) => void;
