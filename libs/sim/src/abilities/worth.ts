import type { BattleContext } from '../core/context.js';
import { opposite } from '../core/fair-queue.js';
import { healthShare } from '../core/stats.js';
import type { Profile } from '../rules/profiles.js';
import type { AbilitySlot } from '../core/ability-slot.js';

/** The AI casts into no empty zone, none that holds as many friends as foes, and on itself only when it has cause. */
export function isWorthCasting(
  { rule, owner }: AbilitySlot,
  context: BattleContext,
  { holdCast }: Profile,
  isFighting: boolean,
): boolean {
  if (!rule.area) return rule.activation !== 'self' || isFighting || rule.useCondition !== undefined;
  const { affects } = rule;
  const isHolding = holdCast !== undefined && healthShare(owner) >= holdCast.panicBelow;
  const all = context.battle.living[affects === 'allies' ? owner.side : opposite(owner.side)].length;
  const isMeantForAllies = context.aim.side === owner.side && rule.activation !== 'self';
  let count = 0;
  for (const unit of rule.area.find(context)) {
    if (!unit.relic.object) count += affects === 'all' && (unit.side === owner.side) !== isMeantForAllies ? -1 : 1;
  }
  return count >= (isHolding ? Math.min(holdCast.targets, all) : 1);
}
