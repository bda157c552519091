import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import type { Profile } from '../rules/profiles.js';
import { isWithin } from '../core/geometry.js';
import { hasSight } from './sight.js';
import { taunterOf } from './taunts.js';

/** Overrides first, then the profile's filters and score. `target` is the one that it had. */
export function chooseAttackTarget(
  battle: Battle,
  unit: Unit,
  profile: Profile,
  target: Unit | undefined,
): Unit | undefined {
  const { rules } = battle;
  const forced =
    (unit.flags & Flag.taunted ? taunterOf(unit) : undefined) ??
    (unit.form.attack.heals ? rules.mostHurtAlly.pick(battle, unit) : undefined) ??
    profile.finish?.pick(battle, unit);
  if (forced) return forced;

  const isAtHand = target !== undefined && isWithin(unit, target, unit.stats[Stat.attack_range]!);
  if (isAtHand && profile.sticky && profile.target.accepts(battle, unit, target) && hasSight(battle, unit, target))
    return target;
  return profile.target.pick(battle, unit) ?? rules.nearestEnemy.pick(battle, unit);
}
