import type { Action } from '#content';
import type { BattleContext, Script } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import type { Compiler } from '../rules/compiler.js';
import { Picker } from '../targeting/picker.js';
import type { Area } from '../targeting/zones.js';
import { MechanicEngine } from './engine.js';

function compileStep(action: Action, compiler: Compiler, area: Area | undefined) {
  const mechanic = compiler.rules.mechanics.find('action', action.type, compiler.cause);
  const { actsOn = 'unit' } = mechanic;
  // Such an action covers its zone in one go, whoever stands there.
  const shape = actsOn === 'cells' && action.to === 'impact' ? area?.shape : undefined;
  const run = mechanic.compile({ ...action }, new MechanicEngine(compiler, compileScript, shape));
  const when = compiler.condition(action.when);
  const isOnSpot = action.to === 'target';
  const needsUnit = (isOnSpot || action.to === 'other') && actsOn === 'unit';
  return {
    act: (context: BattleContext, unit: Unit | undefined) => {
      if (!unit || (needsUnit && context.isAtEmptyGround)) return;
      context.isOnSpot = isOnSpot;
      context.target = unit;
      if (!when || when(context)) run(context);
      context.target = context.aim;
    },
    to: shape ? 'target' : typeof action.to === 'string' ? action.to : undefined,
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
  const isChain = area !== undefined && !area.shape;
  return (context) => {
    const impact = area ? area.strike(context) : NOBODY;
    for (let nth = 0; nth < steps.length; nth++) {
      const { act, to, picker } = steps[nth]!;
      if (picker) for (const unit of picker.pickAll(context[chooser], context)) act(context, unit);
      else if (to !== 'impact')
        act(context, to === 'target' ? context.aim : to === 'self' ? context.self : context.other);
      else {
        for (let place = 0; place < impact.length; place++) {
          if (isChain) context.bounce = place;
          act(context, impact[place]);
        }
        if (isChain) context.bounce = 0;
      }
    }
  };
}

export const compileOnHit = (actions: readonly Action[], compiler: Compiler): Script | undefined =>
  actions.length > 0 ? compileScript(actions, compiler) : undefined;
