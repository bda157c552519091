import { Flag } from '../../core/flags.js';
import { compileEffectFilter } from '../filter.js';
import type { Install } from './component.js';

export const immunity: Install<'immunity'> = (component, rule, { rules }) => {
  if (component.damage) rule.flags |= Flag.invulnerable;
  if (component.polarity === undefined && component.tags.length === 0) return;
  rule.flags |= Flag.refusesEffects;
  rule.refusals.push(compileEffectFilter(component, rules));
};

export const evade: Install<'evade'> = (_, rule) => {
  rule.flags |= Flag.evasive;
};
