import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { Flag } from '../core/flags.js';
import { On } from '../core/triggers.js';
import { isCorpse, type Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import { CELL_RADIUS, isWithin } from '../core/geometry.js';
import { hasSight, isKnownTo } from '../targeting/sight.js';
import type { AbilitySlot, Cost, StoreCost } from '../core/ability-slot.js';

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
  | 'sight'
  | 'target_condition'
  | 'cost';

/** The checks that are made again after payment, where failing them interrupts. */
export function checkOwner({ owner, rule }: AbilitySlot): Check | undefined {
  if (rule.trigger === On.death) return undefined;
  if (!owner.alive && !owner.isGuildmaster) return 'alive';
  return owner.flags & Flag.cannotCast && !rule.whileControlled ? 'status' : undefined;
}

const NO_COSTS: readonly StoreCost[] = [];

/** A guildmaster has no pools but health and resource, and pays with no others. */
export const storeCostsOf = (battle: Battle, { owner, rule }: AbilitySlot): readonly StoreCost[] =>
  owner.isGuildmaster ? NO_COSTS : rule.storeCosts[battle.space.chargesForTurns ? 1 : 0];

export const priceOf = (battle: Battle, owner: Unit, cost: Cost): number =>
  typeof cost === 'number' ? cost : Math.max(0, cost(new Cue(battle, owner, owner)));

export function canAfford(battle: Battle, slot: AbilitySlot): boolean {
  const { owner } = slot;
  const { costs } = slot.rule;
  if (owner.resource - owner.pledged.resource < priceOf(battle, owner, costs.resource)) return false;
  const others = storeCostsOf(battle, slot);
  for (let nth = 0; nth < others.length; nth++) {
    const { place, cost } = others[nth]!;
    const store = owner.pools[place];
    if (!store || store.value - store.pledged < priceOf(battle, owner, cost)) return false;
  }
  const health = priceOf(battle, owner, costs.health);
  return health === 0 || owner.health - owner.pledged.health > health;
}

/** Whether a unit is still in the state, living or dead, that an ability aims at. */
export const isTargetable = ({ rule }: AbilitySlot, unit: Unit): boolean =>
  rule.picker?.isForDead ? isCorpse(unit) : unit.alive;

export function rangeOf({ owner, rule }: AbilitySlot): number {
  if (owner.isGuildmaster) return Infinity;
  return rule.range ?? (rule.trigger ? Infinity : owner.stats[Stat.attack_range]!);
}

/** Whom an ability goes to when no one says otherwise. */
export function chooseTarget(
  battle: Battle,
  slot: AbilitySlot,
  fallback: Unit | undefined,
  trigger?: Cue,
): Unit | undefined {
  const { rule, owner } = slot;
  if (rule.activation === 'self') return owner;
  return rule.picker ? rule.picker.pick(battle, owner, rangeOf(slot), rule.targetCondition, trigger) : fallback;
}

function checkTarget(slot: AbilitySlot, cue: Cue): Check | undefined {
  const { rule, owner } = slot;
  const { battle, target } = cue;
  // A trigger's participant may well be dead or hidden.
  const isGiven = rule.activation === 'self' || (rule.trigger !== 0 && !rule.picker);
  const spot = cue.isAtNobody ? { x: cue.x, y: cue.y, radius: CELL_RADIUS } : target;
  const isThere = isTargetable(slot, target) && (!target.alive || isKnownTo(battle, owner.side, target));
  if (!isGiven && !cue.isAtNobody && !isThere) return 'target';
  if (!isWithin(owner, spot, rangeOf(slot))) return 'range';
  if (!isGiven && !hasSight(battle, owner, spot)) return 'sight';
  if (cue.isAtNobody) return undefined;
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
  return checkTarget(slot, cue) ?? (canAfford(battle, slot) ? undefined : 'cost');
}
