import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { dropStance } from '../effects/stances.js';
import { nearestWhole } from '../field/field.js';
import { announceStep } from '../field/steps.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { place } from '../core/geometry.js';
import { STRIDE_TICKS, type Fighter } from './fighter.js';

/** How far a unit may stray from its logged path before a new segment begins. */
const PATH_TOLERANCE = 0.12;
const STRIDES_PER_SECOND = TICKS_PER_SECOND / STRIDE_TICKS;

export function moveAll(battle: Battle, fighters: readonly Fighter[]): void {
  let isAnyoneMoving = false;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index]!;
    const { unit } = fighter;
    if (unit.flightTicks > 0) {
      unit.flightTicks--;
      place(battle, unit, unit.x + unit.flightX, unit.y + unit.flightY);
    } else if (!fighter.isWalking) continue;
    else if (!(unit.flags & Flag.cannotMove)) place(battle, unit, unit.x + fighter.vx, unit.y + fighter.vy);
    isAnyoneMoving = true;
  }
  battle.isAnyoneMoving = isAnyoneMoving;
}

function enterCell(battle: Battle, fighter: Fighter): void {
  const { unit, cellX, cellY } = fighter;
  fighter.cellX = nearestWhole(unit.x);
  fighter.cellY = nearestWhole(unit.y);
  if (fighter.cellX === cellX && fighter.cellY === cellY) return;
  battle.acting = unit.side;
  if (fighter.isWalking) dropStance(battle, unit);
  announceStep(battle, unit);
}

/** Notes where a unit has come to. Call it once a stride, and settle after it. */
export function endStride(battle: Battle, fighter: Fighter): void {
  const { x, y, hasTeleported } = fighter.unit;
  const isAtRest = x === fighter.lastX && y === fighter.lastY && fighter.loggedStepX === 0 && fighter.loggedStepY === 0;
  if (!isAtRest || hasTeleported) tracePath(battle, fighter);
}

/** Logs a new path segment when the last one no longer tells where the unit is. */
function tracePath(battle: Battle, fighter: Fighter): void {
  const { x, y, index, hasTeleported } = fighter.unit;
  const stepX = hasTeleported ? 0 : x - fighter.lastX;
  const stepY = hasTeleported ? 0 : y - fighter.lastY;
  const isStill = stepX === 0 && stepY === 0;
  fighter.unit.hasTeleported = false;
  if (!(Math.abs(x - fighter.cellX) < 0.5 && Math.abs(y - fighter.cellY) < 0.5)) enterCell(battle, fighter);
  fighter.lastX = x;
  fighter.lastY = y;
  fighter.loggedX += fighter.loggedStepX;
  fighter.loggedY += fighter.loggedStepY;
  if (!isStill && Math.abs(x - fighter.loggedX) + Math.abs(y - fighter.loggedY) <= PATH_TOLERANCE) return;

  const vx = hundredths(stepX * STRIDES_PER_SECOND);
  const vy = hundredths(stepY * STRIDES_PER_SECOND);
  battle.log.write(EventCode.move, index, hundredths(x), hundredths(y), vx, vy);
  fighter.loggedX = x;
  fighter.loggedY = y;
  fighter.loggedStepX = vx / 100 / STRIDES_PER_SECOND;
  fighter.loggedStepY = vy / 100 / STRIDES_PER_SECOND;
}
