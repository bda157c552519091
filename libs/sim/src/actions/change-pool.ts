import { setPool } from '../core/pools.js';
import type { CompileAction } from './action.js';

export const changePool: CompileAction<'change_pool'> = ({ pool, operation, value, reducedBy }, compiler) => {
  const operandOf = compiler.value(value);
  const reduction = reducedBy === undefined ? undefined : compiler.rules.attributes.slot(reducedBy);
  return (cue) => {
    const { battle, self, target } = cue;
    const operand = operandOf(cue);
    const strength = reduction === undefined ? 1 : 1 - Math.min(1, target.stats[reduction]!);
    battle.change(target, () => {
      if (!target.alive) return;
      const before = target[pool];
      const change = operation === 'add' ? operand : before * (operand - 1);
      setPool(battle, target, pool, operation === 'set' ? operand : before + (strength && change * strength));
      if (pool === 'health' && target.health < before) target.lastAttacker = self;
    });
  };
};
