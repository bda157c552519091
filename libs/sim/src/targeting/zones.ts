import type { Zone } from '#content';
import type { Battle } from '../core/battle.js';
import { limitFor } from '../core/crowd.js';
import type { Cue } from '../core/cue.js';
import { opposite, type Side } from '../core/fair-queue.js';
import { areAllies, type Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { compileChain } from './chains.js';
import { cosine, heading, type Body, type Point } from '../core/geometry.js';

/** A compiled zone. */
export interface Area {
  /** The units in it, in an order that is the same for both sides. */
  find: (cue: Cue) => Unit[];
  /** The same, for when it really lands, which the log may be told of. */
  strike: (cue: Cue) => Unit[];
  /** A chain has none, since it touches units and no cells. */
  figure: ((cue: Cue) => Figure) | undefined;
}

type Contains = (body: Body) => boolean;

/** A zone, laid on the field. */
export interface Figure {
  /** Where it spreads from, and how far at most. */
  origin: Point;
  reach: number;
  contains: Contains;
}

/** As seen from side 0; side 1 flips each. Allies come before enemies. */
export const SIDES_MEANT: Record<Zone['affects'], readonly Side[]> = { allies: [0], enemies: [1], all: [0, 1] };

/** The living units of some sides that a figure holds. */
export function unitsIn(battle: Battle, self: Unit, sides: readonly Side[], figure: Figure): Unit[] {
  const inside: Unit[] = [];
  const { x, y } = figure.origin;
  // A body may stand off a strip's end and off its side at once.
  const limit = limitFor(Math.abs(figure.reach) + 2 * battle.largestRadius);
  for (const side of sides) {
    const crowd = battle.crowds[side ^ self.side]!;
    for (let rank = -1; (rank = crowd.next(rank + 1, x, y, limit)) >= 0;) {
      if (figure.contains(crowd.units[rank]!)) inside.push(crowd.units[rank]!);
    }
  }
  return inside;
}

/** A strip that begins at one spot and runs along a direction. */
export function strip({ x, y }: Point, way: Point, length: number, width: number): Figure {
  const contains: Contains = (unit) => {
    const dx = unit.x - x;
    const dy = unit.y - y;
    const along = dx * way.x + dy * way.y;
    return along >= 0 && along <= length + unit.radius && Math.abs(dx * way.y - dy * way.x) <= width / 2 + unit.radius;
  };
  return { origin: { x, y }, reach: Math.max(0, length) + Math.max(0, width), contains };
}

function compileFigure(zone: Exclude<Zone, { shape: 'chain' }>, compiler: Compiler): (cue: Cue) => Figure {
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
    return (cue) => strip(cue.self, heading(cue.self, cue.x, cue.y), length(cue), width(cue));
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

function objectsOf({ objects }: Battle, self: Unit, side: Zone['affects']): Unit[] {
  const all = objects[self.side].concat(objects[opposite(self.side)]);
  return side === 'all' ? all : all.filter((object) => areAllies(object, self) === (side === 'allies'));
}

export function compileZone(zone: Zone | undefined, compiler: Compiler): Area | undefined {
  if (!zone) return undefined;
  const { affects } = zone;
  const sides = SIDES_MEANT[affects];
  if (zone.shape === 'chain') return compileChain(zone, sides, compiler);
  const figure = compileFigure(zone, compiler);
  const find = (cue: Cue) => {
    const { battle, self } = cue;
    const laid = figure(cue);
    const inside = unitsIn(battle, self, sides, laid);
    if (battle.hasObjects) inside.push(...objectsOf(battle, self, affects).filter(laid.contains));
    // Walls shelter from all but a guildmaster.
    if (!battle.field || self.isGuildmaster) return inside;
    return inside.filter((unit) => !battle.space.isSheltered(battle, laid.origin, unit));
  };
  return { find, strike: find, figure };
}
