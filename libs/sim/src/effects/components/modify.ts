import { compileStrength } from '../../actions/change-pool.js';
import { setModifiers } from '../../core/stats.js';
import type { Install } from './component.js';

export const modify: Install<'modify'> = ({ modifiers, reducedBy }, rule, compiler) => {
  const strength = compileStrength(reducedBy, compiler);
  const place = (scalable: string | number | boolean = 0) => {
    const value = compiler.value(scalable);
    return rule.potency(reducedBy === undefined ? value : (cue) => value(cue) * strength(cue));
  };
  // Sorted, since the order of keys is no part of a release, and a random formula draws in this order.
  const parts = Object.keys(modifiers)
    .sort()
    .map((id) => ({
      slot: compiler.rules.attributes.slot(id),
      flat: place(modifiers[id]!.flat),
      percentAdd: place(modifiers[id]!.percentAdd),
      percentMult: place(modifiers[id]!.percentMult),
      set: modifiers[id]!.set === undefined ? -1 : rule.potency(compiler.value(modifiers[id]!.set)),
    }));
  const isFirst = rule.modifierParts.length === 0;
  rule.modifierParts.push(...parts);
  if (!isFirst) return;

  rule.onStacks.push((battle, effect) => {
    const { values, stacks } = effect;
    const stacked = rule.modifierParts.map(({ slot, flat, percentAdd, percentMult, set }) => {
      let factor = 1;
      for (let stack = 0; stack < stacks; stack++) factor *= 1 + values[percentMult]!;
      return {
        source: effect,
        slot,
        flat: values[flat]! * stacks,
        percentAdd: values[percentAdd]! * stacks,
        factor,
        set: set < 0 ? undefined : values[set],
      };
    });
    setModifiers(battle, effect.bearer, effect, stacked, rule.modifierParts);
  });
  rule.onEnd.push((battle, effect) => setModifiers(battle, effect.bearer, effect, [], rule.modifierParts));
};
