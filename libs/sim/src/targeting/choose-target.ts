import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import { hasSight } from './sight.js';
import { taunterOf } from './taunts.js';

/** Overrides first, then the profile's filters and score. `held` is the target that it had, if that is still in range. */
export function chooseAttackTarget(battle: Battle, unit: Unit, held?: Unit): Unit | undefined {
  const { rules } = battle;
  const { profile } = unit;
  const forced =
    (unit.flags & Flag.taunted ? taunterOf(unit) : undefined) ??
    (unit.form.attack.heals ? rules.mostHurtAlly.pick(battle, unit) : undefined) ??
    profile.finish?.pick(battle, unit);
  if (forced) return forced;

  if (held && profile.sticky && profile.target.accepts(battle, unit, held) && hasSight(battle, unit, held)) return held;
  return profile.target.pick(battle, unit) ?? rules.nearestEnemy.pick(battle, unit);
}
