import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { areAllies, type Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import { isWithin } from '../core/geometry.js';
import { hasSight, isKnownTo } from '../targeting/sight.js';
import { taunterOf } from '../targeting/taunts.js';

const actionPoints = (battle: Battle, unit: Unit): number => unit.pools[battle.rules.pools.actionPoints]!.value;
export const movePoints = (battle: Battle, unit: Unit): number => unit.pools[battle.rules.pools.movePoints]!.value;

const isValidTarget = (battle: Battle, unit: Unit, target: Unit | undefined): target is Unit =>
  target !== undefined && target !== unit && target.alive && isKnownTo(battle, unit.side, target);

/** The first check that refuses a unit its next step, if any. */
export function checkWalk(battle: Battle, unit: Unit) {
  if (!unit.alive) return 'alive';
  if (unit.flags & Flag.cannotMove) return 'status';
  return movePoints(battle, unit) < 1 ? 'cost' : undefined;
}

export function checkAttack(battle: Battle, unit: Unit, target: Unit | undefined) {
  const { pipeline, heals } = unit.form.attack;
  if (!unit.alive) return 'alive';
  if (!pipeline) return 'no_attack';
  if (unit.flags & Flag.cannotAttack) return 'status';
  if (!isValidTarget(battle, unit, target) || (areAllies(unit, target) && !heals)) return 'target';
  if (unit.flags & Flag.taunted && (taunterOf(unit) ?? target) !== target) return 'taunt';
  if (!isWithin(unit, target, unit.stats[Stat.attack_range]!)) return 'range';
  if (!hasSight(battle, unit, target)) return 'sight';
  return actionPoints(battle, unit) < 1 ? 'cost' : undefined;
}

export function checkDoor(battle: Battle, unit: Unit, door: Unit | undefined) {
  if (!isValidTarget(battle, unit, door) || !door.relic.object?.door) return 'target';
  if (Math.abs(door.x - unit.x) > 1 || Math.abs(door.y - unit.y) > 1) return 'range';
  const inDoorway = door.isOpen ? battle.field!.bodies[battle.field!.cellOf(door)] : undefined;
  return inDoorway && isKnownTo(battle, unit.side, inDoorway) ? 'blocked' : checkWalk(battle, unit);
}
