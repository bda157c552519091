import type { Component } from '#content';
import type { Compiler } from '../../rules/compiler.js';
import type { EffectRule } from '../effect.js';

/** Gives an effect one component's behaviour, by adding hooks to it. */
export type Install<Type extends Component['type']> = (
  component: Extract<Component, { type: Type }>,
  rule: EffectRule,
  compiler: Compiler,
) => void;
