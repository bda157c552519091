import { heal } from '../../core/pools.js';
import { On } from '../../core/triggers.js';
import type { Install } from './component.js';

export const lifesteal: Install<'lifesteal'> = (component, rule, compiler) => {
  const share = rule.potency(compiler.value(component.share));
  rule.listeners.push({
    trigger: On.damage_dealt,
    run: (battle, { bearer, values, stacks }, _victim, damage) =>
      heal(battle, bearer, bearer, damage * values[share]! * stacks, rule.id),
  });
};
