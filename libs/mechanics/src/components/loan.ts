import { defineComponent } from '../define.js';
import type { ActiveEffect } from '../engine.js';
import { poolChangeFields, poolUpdate, strengthAgainst } from '../shared.js';

export const loan = defineComponent({
  type: 'loan',
  version: 1,
  description: 'Changes a pool when the effect first lands, and takes that change back when it ends.',
  schema: poolChangeFields,
  compile({ pool, operation, value, reducedBy }, effect, engine) {
    const operand = effect.value(value);
    const strength = effect.value(1, strengthAgainst(reducedBy, engine));
    const lent = new WeakMap<ActiveEffect, number>();
    effect.onApply((context, active) => {
      if (lent.has(active)) return;
      lent.set(active, 0);
      const update = poolUpdate(operation, operand.of(active), strength.of(active));
      engine.changePool(context, pool, update, (moved) => lent.set(active, moved));
    });
    effect.onEnd((context, active) => engine.changePool(context, pool, (before) => before - lent.get(active)!));
  },
});
