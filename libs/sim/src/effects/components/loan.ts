import { alterPool, compileStrength } from '../../actions/change-pool.js';
import type { ActiveEffect } from '../effect.js';
import type { Install } from './component.js';

export const loan: Install<'loan'> = (component, rule, compiler) => {
  const operand = rule.potency(compiler.value(component.value));
  const strength = rule.potency(compileStrength(component.reducedBy, compiler));
  const lent = new WeakMap<ActiveEffect, number>();
  const parties = ({ source, bearer }: ActiveEffect) => ({ source, target: bearer, cause: rule.id });
  rule.onLand.push((battle, effect) => {
    if (lent.has(effect)) return;
    lent.set(effect, alterPool(battle, parties(effect), component, effect.values[operand]!, effect.values[strength]));
  });
  rule.onEnd.push((battle, effect) => {
    alterPool(battle, parties(effect), { pool: component.pool, operation: 'add' }, -lent.get(effect)!);
  });
};
