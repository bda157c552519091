import type { Zone } from '#content';
import type { BattleContext } from '../core/context.js';
import type { Side } from '../core/fair-queue.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import type { Compiler } from '../rules/compiler.js';
import { distance, isWithin, type Body } from '../core/geometry.js';
import { isKnownTo } from './sight.js';
import type { Area } from './zones.js';

/** The nearest unit within reach of a body that the chain has not been to. */
function nextLink(
  { battle, self }: BattleContext,
  sides: readonly Side[],
  from: Body,
  range: number,
  reached: Set<Unit>,
) {
  let nearest: Unit | undefined;
  let least = Infinity;
  for (const side of sides) {
    for (const unit of battle.living[side ^ self.side]!) {
      if (!isWithin(from, unit, range) || reached.has(unit)) continue;
      const away = distance(from, unit);
      if (away >= least || !isKnownTo(battle, self.side, unit) || battle.space.isSheltered(battle, from, unit))
        continue;
      nearest = unit;
      least = away;
    }
  }
  return nearest;
}

/** A chain begins at its target if it can touch that unit, and otherwise jumps from the spot that it is aimed at. */
export function compileChain(zone: Zone & { shape: 'chain' }, sides: readonly Side[], compiler: Compiler): Area {
  const [countOf, rangeOf] = [compiler.value(zone.count), compiler.value(zone.range)];
  const find = (context: BattleContext) => {
    const { self, aim } = context;
    const [count, range] = [countOf(context), Math.max(0, rangeOf(context))];
    const reached = new Set<Unit>();
    const touchesAim = !context.isAtEmptyGround && aim.alive && sides.includes((aim.side ^ self.side) as Side);
    const start = { x: context.x, y: context.y, radius: aim.radius };
    let unit = touchesAim ? aim : nextLink(context, sides, start, range, reached);
    while (unit && reached.size + 1 <= count) {
      reached.add(unit);
      unit = reached.size + 1 <= count ? nextLink(context, sides, unit, range, reached) : undefined;
    }
    return [...reached];
  };
  const strike = (context: BattleContext) => {
    const { log } = context.battle;
    const units = find(context);
    units.forEach((unit, place) => {
      const from = units[place - 1] ?? context.aim;
      if (from !== unit) log.write(EventCode.bounce, unit.index, from.index, log.name(compiler.cause));
    });
    return units;
  };
  return { find, strike, shape: undefined };
}
