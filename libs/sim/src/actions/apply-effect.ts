import { landEffect, prepareEffect } from '../effects/apply.js';
import type { EffectRule } from '../effects/effect.js';
import type { CompileAction } from './action.js';

export const applyEffect: CompileAction<'apply_effect'> = ({ effectId, stacks, duration }, compiler) => {
  const seconds = duration === undefined ? undefined : compiler.value(duration);
  // Found on first use, since an effect may apply itself.
  let rule: EffectRule | undefined;
  return (cue) => {
    const { battle } = cue;
    const effect = prepareEffect(cue, (rule ??= compiler.rules.effects.get(effectId)), stacks, seconds?.(cue));
    battle.change(effect.bearer, () => landEffect(battle, effect));
  };
};
