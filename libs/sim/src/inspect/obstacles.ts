import { canAfford, type Check, checkActivation, chooseTarget, priceOf, rangeOf } from '../abilities/checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import { isWorthCasting } from '../abilities/worth.js';
import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import type { Unit } from '../core/unit.js';

/** What keeps an ability from being cast: a check of the checklist, or a reason of the AI's own. */
export type Obstacle = Check | 'cast_when' | 'empty_zone' | 'not_fighting';

/** A moment at which an ability might be cast. */
export interface Opportunity {
  /** Whom it goes to, unless it has a selector. */
  fallback: Unit | undefined;
  /** What set off a triggered ability. */
  trigger?: BattleContext;
  /** For a unit's AI, which casts only what is worth it. */
  isFighting?: boolean;
  castWhen?: (context: BattleContext) => boolean;
}

/** A selector looks for a unit that passes everything at once, so this asks it for less and less. */
function whyNoTarget(battle: Battle, slot: AbilitySlot, trigger: BattleContext | undefined): Obstacle {
  const { rule, owner } = slot;
  if (rule.picker?.pick(battle, owner, rangeOf(slot), undefined, trigger)) return 'target_condition';
  return rule.picker?.pick(battle, owner, Infinity, undefined, trigger) ? 'range' : 'target';
}

/** What stands in an ability's way just now, in the order in which the AI looks. It changes nothing. */
export function obstacleTo(battle: Battle, slot: AbilitySlot, chance: Opportunity): Obstacle | undefined {
  const { fallback, trigger, isFighting, castWhen } = chance;
  const { rule, owner } = slot;
  if (slot.usesLeft === 0) return 'charges';
  if (battle.now < slot.readyAt) return slot.wasUsed ? 'cooldown' : 'warmup';
  if (!canAfford(battle, slot)) return 'cost';
  const target = chooseTarget(battle, slot, fallback, trigger);
  if (!target) return whyNoTarget(battle, slot, trigger);
  const context = trigger ? trigger.between(owner, target) : new BattleContext(battle, owner, target);
  if (castWhen && !castWhen(context)) return 'cast_when';
  const check = checkActivation(battle, slot, context);
  if (check || isFighting === undefined || isWorthCasting(slot, context, owner.profile, isFighting)) return check;
  return rule.area ? 'empty_zone' : 'not_fighting';
}

export const resourceCostOf = (battle: Battle, { owner, rule }: AbilitySlot) =>
  priceOf(battle, owner, rule.costs.resource);
