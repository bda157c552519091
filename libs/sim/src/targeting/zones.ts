import type { Zone } from '#content';
import type { Cue } from '../core/cue.js';
import { opposite } from '../core/fair-queue.js';
import { areAllies, type Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { cosine, heading, type Body, type Point } from './geometry.js';

/** Finds the units in a zone, in an order that is the same for both sides. */
export type Area = ((cue: Cue) => Unit[]) & { figure: (cue: Cue) => Figure };
type Contains = (body: Body) => boolean;

/** A zone, laid on the field. */
export interface Figure {
  /** Where it spreads from, and how far at most. */
  origin: Point;
  reach: number;
  contains: Contains;
}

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

function compileFigure(zone: Zone, compiler: Compiler): (cue: Cue) => Figure {
  if (zone.shape === 'circle') {
    const [outer, inner] = [compiler.value(zone.radius), compiler.value(zone.innerRadius)];
    const aroundSelf = zone.around === 'self';
    return (cue) => {
      const x = aroundSelf ? cue.self.x : cue.x;
      const y = aroundSelf ? cue.self.y : cue.y;
      const radius = outer(cue);
      const hole = inner(cue);
      const contains: Contains = (unit) => {
        const away = Math.sqrt((unit.x - x) * (unit.x - x) + (unit.y - y) * (unit.y - y));
        return away <= radius + unit.radius && away >= hole;
      };
      return { origin: { x, y }, reach: radius, contains };
    };
  }
  const length = compiler.value(zone.length);
  if (zone.shape === 'line') {
    const width = compiler.value(zone.width);
    return (cue) => {
      const { x, y } = cue.self;
      const along = length(cue);
      const across = width(cue);
      const contains = strip(x, y, heading(cue.self, cue.x, cue.y), along, across);
      return { origin: { x, y }, reach: along + across, contains };
    };
  }
  const leastCosine = cosine(zone.degrees / 2) - 1e-12;
  return (cue) => {
    const { self } = cue;
    const way = heading(self, cue.x, cue.y);
    const reach = length(cue);
    const contains: Contains = (unit) => {
      const dx = unit.x - self.x;
      const dy = unit.y - self.y;
      const away = Math.sqrt(dx * dx + dy * dy);
      return away <= reach + unit.radius && dx * way.x + dy * way.y >= away * leastCosine;
    };
    return { origin: { x: self.x, y: self.y }, reach, contains };
  };
}

function objectsOf({ objects }: Cue['battle'], self: Unit, side: Zone['affects']): Unit[] {
  const all = objects[self.side].concat(objects[opposite(self.side)]);
  return side === 'all' ? all : all.filter((object) => areAllies(object, self) === (side === 'allies'));
}

export function compileZone(zone: Zone | undefined, compiler: Compiler): Area | undefined {
  if (!zone) return undefined;
  const figure = compileFigure(zone, compiler);
  const { affects } = zone;
  const area = (cue: Cue) => {
    const { battle, self } = cue;
    const { origin, contains } = figure(cue);
    let units = unitsOf(battle, self, affects);
    if (battle.hasObjects) units = units.concat(objectsOf(battle, self, affects));
    const inside = units.filter(contains);
    // Walls shelter from all but a guildmaster.
    if (!battle.isTurnBased || self.isGuildmaster) return inside;
    return inside.filter((unit) => battle.field!.isClear(origin, unit, false));
  };
  return Object.assign(area, { figure });
}
