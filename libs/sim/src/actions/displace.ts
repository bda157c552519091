import type { Battle } from '../core/battle.js';
import { toTicks } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { landEffect, prepareEffect } from '../effects/apply.js';
import { nearestWhole } from '../field/field.js';
import { announceStep, occupy } from '../field/steps.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { gap, heading, place, type Point } from '../targeting/geometry.js';
import type { CompileAction } from './action.js';

/** In tactics, a change that moves a unit to a free cell at once. */
function leap(battle: Battle, unit: Unit, to: Point): void {
  if (to.x === unit.x && to.y === unit.y) return;
  occupy(battle, unit, to);
  battle.log.write(EventCode.teleport, unit.index, hundredths(to.x), hundredths(to.y));
  announceStep(battle, unit);
}

/** In tactics, a throw takes no time, and ends before the first thing in its way. */
function slide(battle: Battle, source: Unit, unit: Unit, way: Point, length: number): void {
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
  leap(battle, unit, end);
}

export const displace: CompileAction<'displace'> = ({ direction, distance, seconds }, compiler) => {
  const { rules } = compiler;
  const { displacementEffectId } = rules.settings;
  const distanceOf = compiler.value(distance);
  const ticks = Math.max(1, toTicks(seconds));
  return (cue) => {
    const { battle, self, target } = cue;
    const way = heading(self, target.x, target.y);
    const wanted = distanceOf(cue);
    const step = (direction === 'away' ? wanted : -Math.min(wanted, Math.max(0, gap(self, target)))) / ticks;
    const isHostile = displacementEffectId !== undefined && self.side !== target.side;
    const effect = isHostile ? prepareEffect(cue, rules.effects.get(displacementEffectId), 1, seconds) : undefined;
    battle.change(target, () => {
      if (!target.alive || target.relic.object || (effect && !landEffect(battle, effect))) return;
      if (battle.isTurnBased) return slide(battle, self, target, way, step * ticks);
      target.flightX = way.x * step;
      target.flightY = way.y * step;
      target.flightTicks = ticks;
      battle.log.write(EventCode.displace, target.index, self.index, ticks);
    });
  };
};

export const teleport: CompileAction<'teleport'> = (action, compiler) => {
  const gapOf = compiler.value(action.gap);
  const sign = action.place === 'behind' ? 1 : -1;
  return (cue) => {
    const { battle, self, target } = cue;
    const way = heading(self, target.x, target.y);
    const offset = sign * (self.radius + target.radius + gapOf(cue));
    const x = target.x + way.x * offset;
    const y = target.y + way.y * offset;
    battle.change(self, () => {
      if (!self.alive) return;
      if (battle.isTurnBased) {
        const field = battle.field!;
        const isFree = (cell: number) =>
          (field.bodies[cell] ?? self) === self && field.isClear(target, field.pointOf(cell), false);
        return leap(battle, self, field.nearestFree({ x, y }, target, isFree) ?? self);
      }
      place(battle, self, x, y);
      self.hasLeapt = true;
      battle.log.write(EventCode.teleport, self.index, hundredths(self.x), hundredths(self.y));
    });
  };
};
