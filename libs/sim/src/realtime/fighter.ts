import type { AbilitySlot } from '../core/ability-slot.js';
import type { BattleContext } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import { nearestWhole } from '../field/field.js';

/** A *stride* is the interval at which a unit's AI runs and bodies are separated. */
export const STRIDE_TICKS = 3;

/** A unit under the real-time clock: its plans, which no other unit's decisions may read. */
export class Fighter {
  /** Its unit's count when it was made. A unit that is revived begins with no plans. */
  readonly revivals: number;
  target: Unit | undefined = undefined;
  /** Whether its target was within reach when it last thought. */
  isEngaged = false;
  isWalking = false;
  isRetreating = false;
  isKiting = false;
  /** The distance walked in each tick. */
  vx = 0;
  vy = 0;
  thinkAt: number;
  /** It has nothing to decide before this tick, unless one of its effects is due. */
  idleUntil = 0;
  /** Fractional, so that attack speed is not rounded to whole ticks. */
  attackAt = 0;
  cast: { slot: AbilitySlot; context: BattleContext; endsAt: number } | undefined = undefined;

  /** What other bodies push it by in this stride. */
  pushX = 0;
  pushY = 0;
  /** Where it stood a stride ago. */
  lastX: number;
  lastY: number;
  /** The cell that it was then in. */
  cellX: number;
  cellY: number;
  /** Where a reader of the log believes it to be, and how far that moves in a stride. */
  loggedX: number;
  loggedY: number;
  loggedStepX = 0;
  loggedStepY = 0;

  constructor(
    readonly unit: Unit,
    now: number,
  ) {
    this.revivals = unit.revivals;
    this.thinkAt = now + 1 + (unit.slot % STRIDE_TICKS);
    this.lastX = this.loggedX = unit.x;
    this.lastY = this.loggedY = unit.y;
    this.cellX = nearestWhole(unit.x);
    this.cellY = nearestWhole(unit.y);
  }
}
