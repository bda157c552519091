import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import { endEffect } from './lifecycle.js';

/** A reaction of a unit that is about to act of its own accord. */
export function dropStance(battle: Battle, unit: Unit): void {
  if (!(unit.flags & Flag.inStance)) return;
  for (const effect of unit.effects) {
    if (effect.rule.flags & Flag.inStance) battle.change(unit, () => endEffect(battle, effect, 'spent'));
  }
}
