import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import { Flag } from '../core/flags.js';
import { On } from '../core/triggers.js';
import { isCorpse, type Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import { CELL_RADIUS, isWithin } from '../core/geometry.js';
import { hasSight, isKnownTo } from '../targeting/sight.js';
import type { AbilitySlot, Cost, CustomCost } from '../core/ability-slot.js';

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

const NO_COSTS: readonly CustomCost[] = [];

/** A guildmaster has no pools but health and resource, and pays with no others. */
export const customCostsOf = (battle: Battle, { owner, rule }: AbilitySlot): readonly CustomCost[] =>
  owner.isGuildmaster ? NO_COSTS : rule.customCosts[battle.space.chargesForTurns ? 1 : 0];

export const priceOf = (battle: Battle, owner: Unit, cost: Cost): number =>
  typeof cost === 'number' ? cost : Math.max(0, cost(new BattleContext(battle, owner, owner)));

/** By pool, without those that it takes nothing of. */
export function costsOf(battle: Battle, slot: AbilitySlot): Record<string, number> {
  const others = customCostsOf(battle, slot).map(
    ({ place, cost }) => [battle.rules.pools.all[place]!.id, cost] as const,
  );
  const prices = [...Object.entries(slot.rule.costs), ...others].map(
    ([pool, cost]) => [pool, priceOf(battle, slot.owner, cost)] as const,
  );
  return Object.fromEntries(prices.filter(([, amount]) => amount > 0));
}

export function canAfford(battle: Battle, slot: AbilitySlot): boolean {
  const { owner } = slot;
  const { costs } = slot.rule;
  if (owner.resource - owner.reserved.resource < priceOf(battle, owner, costs.resource)) return false;
  const others = customCostsOf(battle, slot);
  for (let nth = 0; nth < others.length; nth++) {
    const { place, cost } = others[nth]!;
    const pool = owner.pools[place];
    if (!pool || pool.value - pool.reserved < priceOf(battle, owner, cost)) return false;
  }
  const health = priceOf(battle, owner, costs.health);
  return health === 0 || owner.health - owner.reserved.health > health;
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
  trigger?: BattleContext,
): Unit | undefined {
  const { rule, owner } = slot;
  if (rule.activation === 'self') return owner;
  return rule.picker ? rule.picker.pick(battle, owner, rangeOf(slot), rule.targetCondition, trigger) : fallback;
}

function checkTarget(slot: AbilitySlot, context: BattleContext): Check | undefined {
  const { rule, owner } = slot;
  const { battle, target } = context;
  // A trigger's participant may well be dead or hidden.
  const isGiven = rule.activation === 'self' || (rule.trigger !== 0 && !rule.picker);
  const spot = context.isAtEmptyGround ? { x: context.x, y: context.y, radius: CELL_RADIUS } : target;
  const isValidTarget = isTargetable(slot, target) && (!target.alive || isKnownTo(battle, owner.side, target));
  if (!isGiven && !context.isAtEmptyGround && !isValidTarget) return 'target';
  if (!isWithin(owner, spot, rangeOf(slot))) return 'range';
  if (!isGiven && !hasSight(battle, owner, spot)) return 'sight';
  if (context.isAtEmptyGround) return undefined;
  return rule.targetCondition && !rule.targetCondition(context) ? 'target_condition' : undefined;
}

/** The first check that refuses an activation, if any. A refusal costs nothing. */
export function checkActivation(
  battle: Battle,
  slot: AbilitySlot,
  context: BattleContext | undefined,
): Check | undefined {
  const { rule, owner } = slot;
  const refusal = checkOwner(slot);
  if (refusal) return refusal;
  if (!slot.hasCharge(battle.now)) return 'charges';
  if (rule.useCondition && !rule.useCondition(context ?? new BattleContext(battle, owner, owner)))
    return 'use_condition';
  if (battle.now < slot.readyAt) return slot.wasUsed ? 'cooldown' : 'warmup';
  if (!context) return 'target';
  return checkTarget(slot, context) ?? (canAfford(battle, slot) ? undefined : 'cost');
}
