import type { Zone } from '#content';
import type { Cue } from '../core/cue.js';
import { opposite } from '../core/fair-queue.js';
import type { Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { cosine, heading } from './geometry.js';

/** Finds the units in a zone, in an order that is the same for both sides. */
export type Area = (cue: Cue) => Unit[];
type Contains = (unit: Unit) => boolean;

/** The living units of a side, as seen by one unit: its allies come before its enemies. */
export function unitsOf(battle: Cue['battle'], self: Unit, side: Zone['affects']): readonly Unit[] {
  if (side === 'enemies') return battle.living[opposite(self.side)];
  return side === 'allies'
    ? battle.living[self.side]
    : battle.living[self.side].concat(battle.living[opposite(self.side)]);
}

/** A strip that begins at one spot and runs along a direction. */
export function strip(
  fromX: number,
  fromY: number,
  way: { x: number; y: number },
  length: number,
  width: number,
): Contains {
  return (unit) => {
    const dx = unit.x - fromX;
    const dy = unit.y - fromY;
    const along = dx * way.x + dy * way.y;
    return along >= 0 && along <= length + unit.radius && Math.abs(dx * way.y - dy * way.x) <= width / 2 + unit.radius;
  };
}

function compileShape(zone: Zone, compiler: Compiler): (cue: Cue) => Contains {
  if (zone.shape === 'circle') {
    const [outer, inner] = [compiler.value(zone.radius), compiler.value(zone.innerRadius)];
    const aroundSelf = zone.around === 'self';
    return (cue) => {
      const x = aroundSelf ? cue.self.x : cue.x;
      const y = aroundSelf ? cue.self.y : cue.y;
      const radius = outer(cue);
      const hole = inner(cue);
      return (unit) => {
        const away = Math.sqrt((unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y));
        return away <= radius + unit.radius && away >= hole;
      };
    };
  }
  const length = compiler.value(zone.length);
  if (zone.shape === 'line') {
    const width = compiler.value(zone.width);
    return (cue) => strip(cue.self.x, cue.self.y, heading(cue.self, cue.x, cue.y), length(cue), width(cue));
  }
  const leastCosine = cosine(zone.degrees / 2) - 1e-12;
  return (cue) => {
    const { self } = cue;
    const way = heading(self, cue.x, cue.y);
    const reach = length(cue);
    return (unit) => {
      const dx = unit.x - self.x;
      const dy = unit.y - self.y;
      const away = Math.sqrt(dx * dx + dy * dy);
      return away <= reach + unit.radius && dx * way.x + dy * way.y >= away * leastCosine;
    };
  };
}

export function compileZone(zone: Zone | undefined, compiler: Compiler): Area | undefined {
  if (!zone) return undefined;
  const shape = compileShape(zone, compiler);
  const { affects } = zone;
  return (cue) => unitsOf(cue.battle, cue.self, affects).filter(shape(cue));
}
