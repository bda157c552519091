import type { Battle } from '../../core/battle.js';
import { Flag } from '../../core/flags.js';
import { scaleHealing } from '../../core/pools.js';
import { On, raise } from '../../core/triggers.js';
import type { Unit } from '../../core/unit.js';
import { EventCode } from '../../log/events.js';
import { hundredths } from '../../log/writer.js';
import { endEffect } from '../lifecycle.js';
import type { Install } from './component.js';

export const shield: Install<'shield'> = (component, rule, compiler) => {
  const raw = compiler.value(component.amount);
  const amount = rule.potency((cue) => Math.max(0, scaleHealing(cue.self, cue.target, raw(cue))));
  const refills = rule.entry.stacking !== 'stack';
  rule.flags |= Flag.shielded;
  rule.shieldShare = rule.potency(compiler.value(component.share));
  rule.onLand.push(({ log }, effect, addedStacks) => {
    const each = effect.values[amount]!;
    const added = refills ? Math.max(0, each * effect.stacks - effect.shield) : each * addedStacks;
    effect.shield += added;
    log.write(EventCode.shield, effect.bearer.index, effect.source.index, log.name(rule.id), hundredths(added));
  });
};

/** A change in which a unit's shields, the oldest first, take what they can. It gives the damage that is left. */
export function absorb(battle: Battle, unit: Unit, attacker: Unit, damage: number): number {
  let left = damage;
  for (const effect of unit.effects.filter(({ rule }) => rule.flags & Flag.shielded)) {
    const share = Math.max(0, Math.min(1, effect.values[effect.rule.shieldShare]!));
    const taken = Math.min(effect.shield, left * share);
    effect.shield -= taken;
    left -= taken;
    if (taken > 0) battle.log.write(EventCode.absorb, unit.index, battle.log.name(effect.rule.id), hundredths(taken));
    if (effect.shield > 0) continue;
    endEffect(battle, effect, 'spent');
    raise(battle, unit, On.shield_broken, attacker);
  }
  return left;
}
