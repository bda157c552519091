import { On } from '../../core/triggers.js';
import { reflect } from '../../damage/deal.js';
import type { Install } from './component.js';

export const thorns: Install<'thorns'> = (component, rule, compiler) => {
  const share = rule.potency(compiler.value(component.share));
  const flat = rule.potency(compiler.value(component.flat));
  const channel = compiler.rules.channels.get(component.damageType);
  rule.listeners.push({
    trigger: On.was_hit,
    run: (battle, { bearer, values, stacks }, attacker, damage) =>
      reflect(battle, bearer, attacker, channel, (damage * values[share]! + values[flat]!) * stacks, rule.id),
  });
};
