import { setModifiers } from '../../core/stats.js';
import type { Install } from './component.js';

export const modify: Install<'modify'> = ({ modifiers }, rule, compiler) => {
  const place = (value: string | number | boolean = 0) => rule.potency(compiler.value(value));
  // Sorted, since the order of keys is no part of a release, and a random formula draws in this order.
  const parts = Object.keys(modifiers)
    .sort()
    .map((id) => ({
      slot: compiler.rules.attributes.slot(id),
      flat: place(modifiers[id]!.flat),
      percentAdd: place(modifiers[id]!.percentAdd),
      percentMult: place(modifiers[id]!.percentMult),
    }));
  const isFirst = rule.modifierParts.length === 0;
  rule.modifierParts.push(...parts);
  if (!isFirst) return;

  rule.onStacks.push((battle, effect) => {
    const { values, stacks } = effect;
    const stacked = rule.modifierParts.map(({ slot, flat, percentAdd, percentMult }) => {
      let factor = 1;
      for (let stack = 0; stack < stacks; stack++) factor *= 1 + values[percentMult]!;
      return { source: effect, slot, flat: values[flat]! * stacks, percentAdd: values[percentAdd]! * stacks, factor };
    });
    setModifiers(battle, effect.bearer, effect, stacked);
  });
  rule.onEnd.push((battle, effect) => setModifiers(battle, effect.bearer, effect, []));
};
