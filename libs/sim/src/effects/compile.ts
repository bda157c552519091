import type { Component, Effect } from '#content';
import { On } from '../core/triggers.js';
import { Compiler } from '../rules/compiler.js';
import type { Rules } from '../rules/rules.js';
import { charm } from './components/charm.js';
import type { Install } from './components/component.js';
import { control, stealth, taunt } from './components/control.js';
import { copy } from './components/copy.js';
import { empower } from './components/empower.js';
import { evade, immunity } from './components/immunity.js';
import { lifesteal } from './components/lifesteal.js';
import { loan } from './components/loan.js';
import { modify } from './components/modify.js';
import { damageOverTime, healOverTime } from './components/over-time.js';
import { onApply, onExpire, periodic, reactive } from './components/scripted.js';
import { shield } from './components/shield.js';
import { stance } from './components/stance.js';
import { thorns } from './components/thorns.js';
import { EffectRule } from './effect.js';
import { endEffect } from './lifecycle.js';

const COMPONENTS: { [Type in Component['type']]: Install<Type> } = {
  modify,
  damage_over_time: damageOverTime,
  heal_over_time: healOverTime,
  control,
  taunt,
  charm,
  stance,
  loan,
  stealth,
  shield,
  immunity,
  evade,
  lifesteal,
  thorns,
  empower,
  copy,
  periodic,
  reactive,
  on_apply: onApply,
  on_expire: onExpire,
};

export function compileEffect(rules: Rules, entry: Effect): EffectRule {
  const compiler = new Compiler(rules, entry.id);
  const rule = new EffectRule(entry, rules.tags.set(entry.tags), compiler.value(entry.duration));
  for (const component of entry.components) {
    (COMPONENTS[component.type] as Install<Component['type']>)(component, rule, compiler);
  }
  if (entry.until) {
    rule.listeners.push({
      trigger: On[entry.until.trigger],
      run(battle, effect) {
        if (--effect.triggersLeft === 0) battle.change(effect.bearer, () => endEffect(battle, effect, 'expired'));
      },
    });
  }
  return rule;
}
