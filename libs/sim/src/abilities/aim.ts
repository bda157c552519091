import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import { isKnownTo } from '../targeting/sight.js';
import { chooseTarget } from './checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';

/** A unit's number, a cell, or neither. */
export interface Aim {
  target?: number | undefined;
  x?: number | undefined;
  y?: number | undefined;
}

function aimAtGround(battle: Battle, { owner }: AbilitySlot, x: number, y: number): BattleContext | undefined {
  const { field, space } = battle;
  if (!space.isGround(battle, { x, y })) return undefined;
  const body = field?.bodies[field.cellOf({ x, y })];
  if (body && isKnownTo(battle, owner.side, body)) return new BattleContext(battle, owner, body);
  const context = new BattleContext(battle, owner, owner);
  context.x = x;
  context.y = y;
  context.isAtEmptyGround = true;
  return context;
}

/** What an ability is cast at when it is so aimed, if that is a valid target. Unaimed, it chooses. */
export function aimAt(battle: Battle, slot: AbilitySlot, { target, x, y }: Aim): BattleContext | undefined {
  const { owner, rule } = slot;
  const { nearestEnemy } = battle.rules;
  if (rule.activation === 'self') return new BattleContext(battle, owner, owner);
  if (x !== undefined || y !== undefined) {
    const isCell = rule.activation === 'ground' && Number.isInteger(x) && Number.isInteger(y);
    return isCell ? aimAtGround(battle, slot, x!, y!) : undefined;
  }
  const unit =
    target === undefined
      ? chooseTarget(battle, slot, rule.picker ? undefined : nearestEnemy.pick(battle, owner))
      : battle.units[target];
  return unit && (rule.picker ?? nearestEnemy).accepts(battle, owner, unit)
    ? new BattleContext(battle, owner, unit)
    : undefined;
}
