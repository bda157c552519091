import type { Action, Surface } from '#content';
import { compileOnHit } from '../actions/script.js';
import type { Script } from '../core/context.js';
import type { EffectRule } from '../effects/effect.js';
import { Compiler } from '../rules/compiler.js';
import type { Rules } from './rules.js';

/** Actions for the units in some cells. Those of one chain run in the order of `key`. */
export interface Strike {
  key: string;
  script: Script | undefined;
}

export type Reaction = Surface['reactions'][string] & Strike;

export interface SurfaceRule {
  entry: Surface;
  onContact: Script | undefined;
  whileInside: EffectRule[];
  reactions: ReadonlyMap<string, Reaction>;
}

export const compileStrike = (rules: Rules, cause: string, key: string, actions: readonly Action[]): Strike => ({
  key,
  script: compileOnHit(actions, new Compiler(rules, cause)),
});

export const compileSurface = (rules: Rules, entry: Surface): SurfaceRule => ({
  entry,
  onContact: compileOnHit(entry.onContact, new Compiler(rules, entry.id)),
  whileInside: entry.whileInside.map((id) => rules.effects.get(id)),
  reactions: new Map(
    Object.entries(entry.reactions).map(([id, reaction]) => [
      id,
      { ...reaction, ...compileStrike(rules, id, `${entry.id} ${id}`, reaction.actions) },
    ]),
  ),
});
