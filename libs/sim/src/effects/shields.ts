import type { Formula } from '#mechanics';
import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { scaleHealing } from '../core/pools.js';
import { On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import type { Compiler } from '../rules/compiler.js';
import type { ActiveEffect, EffectRule } from './effect.js';
import { endEffect } from './lifecycle.js';
import { addValue } from './values.js';

function grow({ log }: Battle, effect: ActiveEffect, added: number): void {
  effect.shield += added;
  effect.shieldGiven += added;
  log.write(EventCode.shield, effect.bearer.index, effect.source.index, log.name(effect.rule.id), hundredths(added));
}

export function addShield(rule: EffectRule, compiler: Compiler, amountFormula: Formula, share: Formula): void {
  const amount = addValue(rule, compiler, amountFormula, ({ self, target }) => scaleHealing(self, target, 1));
  // Whatever its size, a shield that lands tops up what is left, so its amount does not decide which copy stays.
  amount.isUsedOnce = true;
  const refills = rule.stacking !== 'stack';
  rule.flags |= Flag.shielded;
  rule.shieldShare = addValue(rule, compiler, share);

  rule.onLand.push((battle, effect, incoming, addedStacks) => {
    const given = Math.max(0, Math.min(amount.of(incoming), Number.MAX_SAFE_INTEGER));
    if (refills) {
      effect.shieldGiven = effect.shield;
      grow(battle, effect, Math.max(0, given * amount.times(effect) - effect.shield));
    } else
      grow(
        battle,
        effect,
        amount.readsStacks && effect !== incoming ? 0 : given * (amount.readsStacks ? 1 : addedStacks),
      );
  });
  // A shield that is being worn down does not grow back. It only catches up with its stacks and its bearer's arrival.
  rule.onRevalued.push((battle, effect) => {
    const missing = amount.total(effect) - effect.shieldGiven;
    if (missing > 0 && (amount.readsStacks || effect.bearer.isArriving)) grow(battle, effect, missing);
  });
}

const isShield = ({ rule }: ActiveEffect) => (rule.flags & Flag.shielded) !== 0;

/** A change in which a unit's shields, the oldest first, take what they can. It returns the damage that is left. */
export function absorb(battle: Battle, unit: Unit, attacker: Unit, damage: number): number {
  let left = damage;
  for (const effect of unit.effects.filter(isShield)) {
    const share = Math.max(0, Math.min(1, effect.rule.shieldShare!.of(effect)));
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
