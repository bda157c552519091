import type { Action } from '#content';
import type { Cue, Script } from '../core/cue.js';
import type { Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { Picker } from '../targeting/picker.js';
import type { Area } from '../targeting/zones.js';
import type { CompileAction } from './action.js';
import { applyEffect } from './apply-effect.js';
import { changePool } from './change-pool.js';
import { damage, healing } from './damage.js';
import { dispel } from './dispel.js';
import { displace, teleport } from './displace.js';
import { element } from './element.js';
import { spawn } from './spawn.js';

const ACTIONS: { [Type in Action['type']]: CompileAction<Type> } = {
  damage,
  heal: healing,
  apply_effect: applyEffect,
  dispel,
  change_pool: changePool,
  displace,
  teleport,
  element,
  spawn,
};

/** These act on a spot, whether or not anyone stands there. */
const ON_SPOTS: readonly Action['type'][] = ['element', 'spawn'];

function compileAction(action: Action, compiler: Compiler, area: Area | undefined) {
  const run = (ACTIONS[action.type] as CompileAction<Action['type']>)(action, compiler, area);
  const when = compiler.condition(action.when);
  const isOnSpot = action.to === 'target';
  const needsUnit = (isOnSpot || action.to === 'other') && !ON_SPOTS.includes(action.type);
  return (cue: Cue, unit: Unit | undefined) => {
    if (!unit || (needsUnit && cue.isAtNobody)) return;
    cue.isOnSpot = isOnSpot;
    cue.target = unit;
    if (!when || when(cue)) run(cue);
    cue.target = cue.aim;
  };
}

/**
 * Compiles a list of actions. They all see the same state, and their results apply in the order written.
 * `chooser` is the participant from whose side and spot a selector chooses.
 */
export function compileScript(
  actions: readonly Action[],
  compiler: Compiler,
  area?: Area,
  chooser: 'self' | 'target' = 'self',
): Script {
  const steps = actions.map((action) => ({
    act: compileAction(action, compiler, area),
    // An element covers its zone in one go, whoever stands there.
    to: action.type === 'element' && action.to === 'impact' ? 'target' : action.to,
    picker: typeof action.to === 'string' ? undefined : new Picker(action.to, compiler),
  }));
  return (cue) => {
    const impact = area ? area(cue) : [];
    for (const { act, to, picker } of steps) {
      if (picker) act(cue, picker.pick(cue.battle, cue[chooser]));
      else if (to === 'impact') for (const unit of impact) act(cue, unit);
      else act(cue, to === 'target' ? cue.aim : to === 'self' ? cue.self : cue.other);
    }
  };
}

export const compileOnHit = (actions: readonly Action[], compiler: Compiler): Script | undefined =>
  actions.length > 0 ? compileScript(actions, compiler) : undefined;
