import type { Battle } from '../core/battle.js';
import type { Space } from '../core/space.js';
import type { Unit } from '../core/unit.js';
import { nearestWhole } from '../field/field.js';
import { announceStep, occupy } from '../field/steps.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { CELL_RADIUS, forward, type Point } from '../core/geometry.js';

/** A change that moves a unit to a free cell at once. */
function jumpTo(battle: Battle, unit: Unit, to: Point): void {
  if (to.x === unit.x && to.y === unit.y) return;
  occupy(battle, unit, to);
  battle.log.write(EventCode.teleport, unit.index, hundredths(to.x), hundredths(to.y));
  announceStep(battle, unit);
}

/** The grid of a tactics battle, where a body fills its cell, walls shelter, and nothing takes time to fly. */
export const BOARD: Space = {
  chargesForTurns: true,
  radiusOf: () => CELL_RADIUS,
  startOf: (_, { cell }) => cell!,
  guildmasterSpot: ({ field }, side) => ({ x: side * (field!.width - 1), y: field!.height >> 1 }),
  isGround: ({ field }, { x, y }) => field!.floorAt(x, y) !== undefined,
  spotsToAimAt: ({ field }, from, range) => field!.around(from, Math.ceil(range) + 1).map((it) => field!.pointOf(it)),
  flightTicks: () => 0,
  hasCover: ({ field }, unit, from) => field!.covers(unit, from),
  isSheltered: ({ field }, origin, spot) => !field!.isClear(origin, spot, false),

  roomAt: ({ field }, spot, toward, canShare) =>
    field!.nearestFree(spot, toward, (cell) => !field!.bodies[cell] || (canShare?.(field!.bodies[cell]) ?? false)),

  // A cell behind a wall is taken only when none on this side of it is free.
  roomBeside({ field }, spot, owner) {
    const ahead = { x: spot.x + forward(owner), y: spot.y };
    const isOpen = (cell: number) => !field!.bodies[cell] && field!.isClear(spot, field!.pointOf(cell), false);
    return field!.nearestFree(spot, ahead, isOpen) ?? field!.nearestFree(spot, ahead);
  },

  put: occupy,

  // A throw ends before the first thing in its way.
  push(battle, source, unit, way, length) {
    const field = battle.field!;
    let end: Point = unit;
    for (let step = 1; step <= Math.round(Math.abs(length)); step++) {
      const along = step * Math.sign(length);
      const next = { x: unit.x + nearestWhole(way.x * along), y: unit.y + nearestWhole(way.y * along) };
      const cell = field.floorAt(next.x, next.y);
      if (cell === undefined || field.bodies[cell] || !field.isClear(end, next, false)) break;
      end = next;
    }
    battle.log.write(EventCode.displace, unit.index, source.index, 0);
    jumpTo(battle, unit, end);
  },

  teleport(battle, unit, spot, beside) {
    const field = battle.field!;
    const isFree = (cell: number) =>
      (field.bodies[cell] ?? unit) === unit && field.isClear(beside, field.pointOf(cell), false);
    jumpTo(battle, unit, field.nearestFree(spot, beside, isFree) ?? unit);
  },
};
