import { heal } from '../../core/pools.js';
import { TICKS_PER_SECOND, toTicks } from '../../core/time.js';
import { deal } from '../../damage/deal.js';
import { Hit } from '../../damage/hit.js';
import type { Compiler } from '../../rules/compiler.js';
import type { ActiveEffect, EffectRule } from '../effect.js';
import type { Install } from './component.js';

/** The effect keeps a rate and never a total, so one that lasts twice as long does twice as much. */
function rateOf(
  component: { perSecond: string | number | boolean; interval: number },
  rule: EffectRule,
  compiler: Compiler,
) {
  const rate = rule.potency(compiler.value(component.perSecond));
  const periodTicks = toTicks(component.interval);
  const amountOf = (effect: ActiveEffect) => (effect.values[rate]! * effect.stacks * periodTicks) / TICKS_PER_SECOND;
  return { periodTicks, amountOf };
}

export const damageOverTime: Install<'damage_over_time'> = (component, rule, compiler) => {
  const { periodTicks, amountOf } = rateOf(component, rule, compiler);
  const channel = compiler.rules.channels.get(component.damageType);
  const pipeline = compiler.rules.pipelines.get(component.pipeline ?? 'dot');
  rule.timers.push({
    periodTicks,
    run(battle, effect) {
      const hit = new Hit(battle, effect.source, effect.bearer, rule.id).explicit(channel, amountOf(effect));
      hit.sourceType = 'skill';
      deal(pipeline.run(hit));
    },
  });
};

export const healOverTime: Install<'heal_over_time'> = (component, rule, compiler) => {
  const { periodTicks, amountOf } = rateOf(component, rule, compiler);
  rule.timers.push({
    periodTicks,
    run: (battle, effect) => heal(battle, effect.source, effect.bearer, amountOf(effect), rule.id),
  });
};
