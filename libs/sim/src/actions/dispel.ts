import type { ActiveEffect } from '../effects/effect.js';
import { compileEffectFilter } from '../effects/filter.js';
import { endEffect } from '../effects/lifecycle.js';
import type { CompileAction } from './action.js';

const worstFirst = (a: ActiveEffect, b: ActiveEffect) => b.rule.entry.tier - a.rule.entry.tier || b.endsAt - a.endsAt;

export const dispel: CompileAction<'dispel'> = (action, { rules }) => {
  const matches = compileEffectFilter(action, rules);
  const removable = ({ rule, grantedBy }: ActiveEffect) =>
    !grantedBy && !rule.entry.unremovable && rule.entry.tier <= action.power && matches(rule);
  return ({ battle, target }) =>
    battle.change(target, () => {
      if (!target.alive) return;
      const found = target.effects.filter(removable).sort(worstFirst);
      for (const effect of found.slice(0, action.maxCount || Infinity)) endEffect(battle, effect, 'dispelled');
    });
};
