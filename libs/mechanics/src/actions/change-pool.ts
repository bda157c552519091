import { defineAction } from '../define.js';
import { poolChangeFields, poolUpdate, strengthAgainst } from '../shared.js';

export const changePool = defineAction({
  type: 'change_pool',
  version: 1,
  description: 'Changes a pool directly, past pipelines and shields. Setting health to 0 is a `kill`.',
  schema: poolChangeFields,
  compile({ pool, operation, value, reducedBy }, engine) {
    const operandOf = engine.formula(value);
    const strengthOf = strengthAgainst(reducedBy, engine);
    return (context) => {
      const operand = operandOf(context);
      if (pool === 'health' && operation === 'set' && operand <= 0) engine.kill(context);
      else engine.changePool(context, pool, poolUpdate(operation, operand, strengthOf?.(context) ?? 1));
    };
  },
});
