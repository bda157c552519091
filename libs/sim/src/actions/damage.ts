import { heal } from '../core/pools.js';
import { deal } from '../damage/deal.js';
import { Hit } from '../damage/hit.js';
import type { CompileAction } from './action.js';

export const damage: CompileAction<'damage'> = (action, compiler) => {
  const { rules, cause } = compiler;
  const amount = compiler.value(action.amount);
  const channel = rules.channels.get(action.damageType);
  const pipeline = action.raw ? undefined : rules.pipelines.get(action.pipeline ?? 'spell');
  return (cue) => {
    const hit = new Hit(cue.battle, cue.self, cue.target, cause).explicit(channel, amount(cue));
    hit.sourceType = action.sourceType;
    deal(pipeline ? pipeline.run(hit) : hit);
  };
};

export const healing: CompileAction<'heal'> = (action, compiler) => {
  const amount = compiler.value(action.amount);
  return (cue) => heal(cue.battle, cue.self, cue.target, amount(cue), compiler.cause);
};
