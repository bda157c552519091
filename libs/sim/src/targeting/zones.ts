import type { Zone } from '#content';
import type { Battle } from '../core/battle.js';
import { limitFor } from '../core/crowd.js';
import type { BattleContext } from '../core/context.js';
import { opposite, type Side } from '../core/fair-queue.js';
import { areAllies, type Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { compileChain } from './chains.js';
import { cosine, heading } from '../core/geometry.js';
import { Cone, Ring, Strip, type Shape } from './shapes.js';

/** A compiled zone. */
export interface Area {
  /** The units in it, in an order that is the same for both sides. */
  find: (context: BattleContext) => Unit[];
  /** The same, for when it really lands. A chain logs its bounces then. */
  strike: (context: BattleContext) => Unit[];
  /** A chain has none, since it touches units and no cells. */
  shape: ((context: BattleContext) => Shape) | undefined;
}

/** As seen from side 0; side 1 flips each. Allies come before enemies. */
export const RELATIVE_SIDES: Record<Zone['affects'], readonly Side[]> = { allies: [0], enemies: [1], all: [0, 1] };

/** The living units of some sides that a shape holds. */
export function unitsIn(battle: Battle, self: Unit, sides: readonly Side[], shape: Shape): Unit[] {
  const inside: Unit[] = [];
  const { x, y } = shape;
  // A body may stand off a strip's end and off its side at once.
  const limit = limitFor(Math.abs(shape.reach) + 2 * battle.largestRadius);
  for (let nth = 0; nth < sides.length; nth++) {
    const side = sides[nth]!;
    const crowd = battle.crowds[side ^ self.side]!;
    for (let rank = -1; (rank = crowd.next(rank + 1, x, y, limit, Infinity)) >= 0;) {
      if (shape.contains(crowd.units[rank]!)) inside.push(crowd.units[rank]!);
    }
  }
  return inside;
}

function compileShape(zone: Exclude<Zone, { shape: 'chain' }>, compiler: Compiler): (context: BattleContext) => Shape {
  if (zone.shape === 'circle') {
    const [outer, inner] = [compiler.value(zone.radius), compiler.value(zone.innerRadius)];
    if (zone.around === 'self')
      return (context) => new Ring(context.self.x, context.self.y, outer(context), inner(context));
    return (context) => new Ring(context.x, context.y, outer(context), inner(context));
  }
  const length = compiler.value(zone.length);
  if (zone.shape === 'line') {
    const width = compiler.value(zone.width);
    return (context) =>
      new Strip(context.self, heading(context.self, context.x, context.y), length(context), width(context));
  }
  const leastCosine = cosine(zone.degrees / 2) - 1e-12;
  return (context) => new Cone(context.self, heading(context.self, context.x, context.y), length(context), leastCosine);
}

function objectsOf({ objects }: Battle, self: Unit, side: Zone['affects']): Unit[] {
  const all = objects[self.side].concat(objects[opposite(self.side)]);
  return side === 'all' ? all : all.filter((object) => areAllies(object, self) === (side === 'allies'));
}

export function compileZone(zone: Zone | undefined, compiler: Compiler): Area | undefined {
  if (!zone) return undefined;
  const { affects } = zone;
  const sides = RELATIVE_SIDES[affects];
  if (zone.shape === 'chain') return compileChain(zone, sides, compiler);
  const shape = compileShape(zone, compiler);
  const find = (context: BattleContext) => {
    const { battle, self } = context;
    const placed = shape(context);
    const inside = unitsIn(battle, self, sides, placed);
    if (battle.hasObjects) {
      for (const object of objectsOf(battle, self, affects)) if (placed.contains(object)) inside.push(object);
    }
    // Walls shelter from all but a guildmaster.
    if (!battle.field || self.isGuildmaster) return inside;
    return inside.filter((unit) => !battle.space.isSheltered(battle, placed, unit));
  };
  return { find, strike: find, shape };
}
