import type { Action } from '#content';
import type { Cue, Script } from '../core/cue.js';
import type { Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { Picker } from '../targeting/picker.js';
import type { Area } from '../targeting/zones.js';
import { Facade } from './facade.js';

function compileStep(action: Action, compiler: Compiler, area: Area | undefined) {
  const mechanic = compiler.rules.mechanics.find('action', action.type, compiler.cause);
  const { actsOn = 'unit' } = mechanic;
  // Such an action covers its zone in one go, whoever stands there.
  const figure = actsOn === 'cells' && action.to === 'impact' ? area?.figure : undefined;
  const run = mechanic.compile({ ...action }, new Facade(compiler, compileScript, figure));
  const when = compiler.condition(action.when);
  const isOnSpot = action.to === 'target';
  const needsUnit = (isOnSpot || action.to === 'other') && actsOn === 'unit';
  return {
    act: (cue: Cue, unit: Unit | undefined) => {
      if (!unit || (needsUnit && cue.isAtNobody)) return;
      cue.isOnSpot = isOnSpot;
      cue.target = unit;
      if (!when || when(cue)) run(cue);
      cue.target = cue.aim;
    },
    to: figure ? 'target' : typeof action.to === 'string' ? action.to : undefined,
    picker: typeof action.to === 'string' ? undefined : new Picker(action.to, compiler),
  };
}

const NOBODY: readonly Unit[] = [];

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
  const steps = actions.map((action) => compileStep(action, compiler, area));
  const isChain = area !== undefined && !area.figure;
  return (cue) => {
    const impact = area ? area.strike(cue) : NOBODY;
    for (let nth = 0; nth < steps.length; nth++) {
      const { act, to, picker } = steps[nth]!;
      if (picker) for (const unit of picker.pickAll(cue[chooser], cue)) act(cue, unit);
      else if (to !== 'impact') act(cue, to === 'target' ? cue.aim : to === 'self' ? cue.self : cue.other);
      else {
        for (let place = 0; place < impact.length; place++) {
          if (isChain) cue.bounce = place;
          act(cue, impact[place]);
        }
        if (isChain) cue.bounce = 0;
      }
    }
  };
}

export const compileOnHit = (actions: readonly Action[], compiler: Compiler): Script | undefined =>
  actions.length > 0 ? compileScript(actions, compiler) : undefined;
