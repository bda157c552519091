import type { FrozenUnit } from '../input.js';
import type { Point } from './geometry.js';
import type { Battle } from './battle.js';
import type { Side } from './fair-queue.js';
import type { Unit } from './unit.js';

/** All that the rules do differently under the two clocks: on the open arena in real time, and on a grid in turns. */
export interface Space {
  /** Whether acting costs action points and move points unless an ability says otherwise. */
  readonly chargesForTurns: boolean;
  radiusOf(size: number): number;
  startOf(side: Side, spec: FrozenUnit): Point;
  guildmasterSpot(battle: Battle, side: Side): Point;
  /** Whether a spot can be aimed at. */
  isGround(battle: Battle, spot: Point): boolean;
  /** The spots within a range that a player chooses among. */
  spotsToAimAt(battle: Battle, from: Unit, range: number): Point[];
  /** How long one unit's projectile takes to reach a spot. */
  flightTicks(from: Unit, to: Point): number;
  hasCover(battle: Battle, unit: Unit, from: Unit): boolean;
  /** Whether something keeps a zone that spreads from one spot off another. */
  isSheltered(battle: Battle, origin: Point, spot: Point): boolean;

  /** Where something can be put that is meant for a spot, if anywhere. Of equal places, the one nearest to `toward`. */
  roomAt(battle: Battle, spot: Point, toward: Point, canShare?: (body: Unit) => boolean): Point | undefined;
  /** Where the nth of some newcomers stands who arrive beside a spot. */
  roomBeside(battle: Battle, spot: Point, owner: Unit, nth: number): Point | undefined;

  // These are changes.
  /** Puts a unit where there is room. */
  put(battle: Battle, unit: Unit, spot: Point): void;
  /** Throws a unit along a direction, or against it for a negative length. */
  push(battle: Battle, source: Unit, unit: Unit, way: Point, length: number, ticks: number): void;
  /** Moves a unit at once to a spot beside another. */
  teleport(battle: Battle, unit: Unit, spot: Point, beside: Unit): void;
}
