import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { Flag } from '../core/flags.js';
import { On } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../rules/attributes.js';
import { isWithin } from '../targeting/geometry.js';
import { canSee } from '../targeting/picker.js';
import type { AbilitySlot } from './slot.js';

/** The activation checklist, in its order. */
export type Check =
  | 'alive'
  | 'status'
  | 'charges'
  | 'use_condition'
  | 'warmup'
  | 'cooldown'
  | 'target'
  | 'range'
  | 'target_condition'
  | 'cost';

/** The checks that are made again after payment, where failing them interrupts. */
export function checkOwner({ owner, rule }: AbilitySlot): Check | undefined {
  if (rule.trigger === On.death) return undefined;
  if (!owner.alive && !owner.isGuildmaster) return 'alive';
  return owner.flags & Flag.cannotCast && !rule.entry.whileControlled ? 'status' : undefined;
}

export function canAfford({ owner, rule: { costs } }: AbilitySlot): boolean {
  if (owner.resource - owner.pledged.resource < costs.resource) return false;
  return costs.health === 0 || owner.health - owner.pledged.health > costs.health;
}

export function rangeOf({ owner, rule }: AbilitySlot): number {
  if (owner.isGuildmaster) return Infinity;
  return rule.range ?? (rule.trigger ? Infinity : owner.stats[Stat.attack_range]!);
}

/** Whom an ability goes to when no one says otherwise. */
export function chooseTarget(battle: Battle, slot: AbilitySlot, fallback: Unit | undefined): Unit | undefined {
  const { rule, owner } = slot;
  if (rule.activation === 'self') return owner;
  return rule.picker ? rule.picker.pick(battle, owner, rangeOf(slot), rule.targetCondition) : fallback;
}

function checkTarget(slot: AbilitySlot, cue: Cue): Check | undefined {
  const { rule, owner } = slot;
  const { battle, target } = cue;
  // A trigger's participant may well be dead or hidden.
  const isGiven = rule.activation === 'self' || (rule.trigger !== 0 && !rule.picker);
  if (!isGiven && !(target.alive && canSee(battle, owner, target))) return 'target';
  if (!isWithin(owner, target, rangeOf(slot))) return 'range';
  return rule.targetCondition && !rule.targetCondition(cue) ? 'target_condition' : undefined;
}

/** The first check that refuses an activation, if any. A refusal costs nothing. */
export function checkActivation(battle: Battle, slot: AbilitySlot, cue: Cue | undefined): Check | undefined {
  const { rule, owner } = slot;
  const refusal = checkOwner(slot);
  if (refusal) return refusal;
  if (!slot.hasCharge(battle.now)) return 'charges';
  if (rule.useCondition && !rule.useCondition(cue ?? new Cue(battle, owner, owner))) return 'use_condition';
  if (battle.now < slot.readyAt) return slot.wasUsed ? 'cooldown' : 'warmup';
  if (!cue) return 'target';
  return checkTarget(slot, cue) ?? (canAfford(slot) ? undefined : 'cost');
}
