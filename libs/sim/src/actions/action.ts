import type { Action } from '#content';
import type { Script } from '../core/cue.js';
import type { Compiler } from '../rules/compiler.js';
import type { Area } from '../targeting/zones.js';

/** Compiles one type of action to a reaction that acts on the cue's target. */
export type CompileAction<Type extends Action['type']> = (
  action: Extract<Action, { type: Type }>,
  compiler: Compiler,
  area: Area | undefined,
) => Script;
