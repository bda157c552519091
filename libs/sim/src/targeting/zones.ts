import type { Zone } from '#content';
import type { Battle } from '../core/battle.js';
import { limitFor } from '../core/crowd.js';
import type { Cue } from '../core/cue.js';
import { opposite, type Side } from '../core/fair-queue.js';
import { areAllies, type Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { compileChain } from './chains.js';
import { cosine, heading } from '../core/geometry.js';
import { Cone, Ring, Strip, type Figure } from './figures.js';

/** A compiled zone. */
export interface Area {
  /** The units in it, in an order that is the same for both sides. */
  find: (cue: Cue) => Unit[];
  /** The same, for when it really lands, which the log may be told of. */
  strike: (cue: Cue) => Unit[];
  /** A chain has none, since it touches units and no cells. */
  figure: ((cue: Cue) => Figure) | undefined;
}

/** As seen from side 0; side 1 flips each. Allies come before enemies. */
export const SIDES_MEANT: Record<Zone['affects'], readonly Side[]> = { allies: [0], enemies: [1], all: [0, 1] };

/** The living units of some sides that a figure holds. */
export function unitsIn(battle: Battle, self: Unit, sides: readonly Side[], figure: Figure): Unit[] {
  const inside: Unit[] = [];
  const { x, y } = figure;
  // A body may stand off a strip's end and off its side at once.
  const limit = limitFor(Math.abs(figure.reach) + 2 * battle.largestRadius);
  for (let nth = 0; nth < sides.length; nth++) {
    const side = sides[nth]!;
    const crowd = battle.crowds[side ^ self.side]!;
    for (let rank = -1; (rank = crowd.next(rank + 1, x, y, limit, Infinity)) >= 0;) {
      if (figure.contains(crowd.units[rank]!)) inside.push(crowd.units[rank]!);
    }
  }
  return inside;
}

function compileFigure(zone: Exclude<Zone, { shape: 'chain' }>, compiler: Compiler): (cue: Cue) => Figure {
  if (zone.shape === 'circle') {
    const [outer, inner] = [compiler.value(zone.radius), compiler.value(zone.innerRadius)];
    if (zone.around === 'self') return (cue) => new Ring(cue.self.x, cue.self.y, outer(cue), inner(cue));
    return (cue) => new Ring(cue.x, cue.y, outer(cue), inner(cue));
  }
  const length = compiler.value(zone.length);
  if (zone.shape === 'line') {
    const width = compiler.value(zone.width);
    return (cue) => new Strip(cue.self, heading(cue.self, cue.x, cue.y), length(cue), width(cue));
  }
  const leastCosine = cosine(zone.degrees / 2) - 1e-12;
  return (cue) => new Cone(cue.self, heading(cue.self, cue.x, cue.y), length(cue), leastCosine);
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
    if (battle.hasObjects) {
      for (const object of objectsOf(battle, self, affects)) if (laid.contains(object)) inside.push(object);
    }
    // Walls shelter from all but a guildmaster.
    if (!battle.field || self.isGuildmaster) return inside;
    return inside.filter((unit) => !battle.space.isSheltered(battle, laid, unit));
  };
  return { find, strike: find, figure };
}
