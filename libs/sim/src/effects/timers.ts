import type { Battle } from '../core/battle.js';
import { ActiveEffect } from './effect.js';

/** The first tick after `now` at which an effect fires or ends. */
export function nextWake({ rule, appliedAt, endsAt }: ActiveEffect, now: number): number {
  let wakeAt = endsAt;
  for (let place = 0; place < rule.timers.length; place++) {
    const { periodTicks } = rule.timers[place]!;
    wakeAt = Math.min(wakeAt, now + periodTicks - ((now - appliedAt) % periodTicks));
  }
  return wakeAt;
}

/** A reaction that runs the timers whose interval ends now. */
export function fireTimers(battle: Battle, effect: ActiveEffect): void {
  const { now } = battle;
  const age = now - effect.appliedAt;
  const { timers } = effect.rule;
  for (let place = 0; place < timers.length; place++) {
    const { periodTicks, run } = timers[place]!;
    if (age > 0 && age % periodTicks === 0) run(battle, effect, Math.min(periodTicks, now - effect.paidUntil));
  }
}

/** Call it from a change that ends an effect or alters its rate. The interval so far is paid at the old rate. */
export function payRemainder(battle: Battle, effect: ActiveEffect): void {
  const { now } = battle;
  const { rule, source, bearer, aim, stacks, values, origin, durationTicks } = effect;
  for (const { periodTicks, isContinuous, run } of rule.timers) {
    const ticks = Math.min((now - effect.appliedAt) % periodTicks, now - effect.paidUntil);
    if (!isContinuous || ticks === 0) continue;
    const asItWas = new ActiveEffect(rule, source, bearer, aim, stacks, values, origin, durationTicks);
    battle.react(bearer, () => run(battle, asItWas, ticks));
  }
  effect.paidUntil = now;
}
