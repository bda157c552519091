import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { isKnownTo } from '../targeting/sight.js';
import { chooseTarget } from './checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';

/** A unit's number, a cell, or neither. */
export interface Aim {
  target?: number | undefined;
  x?: number | undefined;
  y?: number | undefined;
}

function aimAtGround(battle: Battle, { owner }: AbilitySlot, x: number, y: number): Cue | undefined {
  const { field, space } = battle;
  if (!space.isGround(battle, { x, y })) return undefined;
  const body = field?.bodies[field.cellOf({ x, y })];
  if (body && isKnownTo(battle, owner.side, body)) return new Cue(battle, owner, body);
  const cue = new Cue(battle, owner, owner);
  cue.x = x;
  cue.y = y;
  cue.isAtNobody = true;
  return cue;
}

/** What an ability is cast at when it is so aimed, if that is a valid target. Unaimed, it chooses. */
export function aimAt(battle: Battle, slot: AbilitySlot, { target, x, y }: Aim): Cue | undefined {
  const { owner, rule } = slot;
  const { nearestEnemy } = battle.rules;
  if (rule.activation === 'self') return new Cue(battle, owner, owner);
  if (x !== undefined || y !== undefined) {
    const isCell = rule.activation === 'ground' && Number.isInteger(x) && Number.isInteger(y);
    return isCell ? aimAtGround(battle, slot, x!, y!) : undefined;
  }
  const unit =
    target === undefined
      ? chooseTarget(battle, slot, rule.picker ? undefined : nearestEnemy.pick(battle, owner))
      : battle.units[target];
  return unit && (rule.picker ?? nearestEnemy).accepts(battle, owner, unit) ? new Cue(battle, owner, unit) : undefined;
}
