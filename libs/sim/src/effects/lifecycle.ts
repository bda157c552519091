import type { Battle } from '../core/battle.js';
import { SHOWN } from '../core/flags.js';
import { NEVER } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import type { ActiveEffect, EndReason } from './effect.js';

/** The first tick after `now` at which an effect fires or ends. */
function nextWake({ rule, appliedAt, endsAt }: ActiveEffect, now: number): number {
  let wakeAt = endsAt;
  for (const { periodTicks } of rule.timers) {
    wakeAt = Math.min(wakeAt, now + periodTicks - ((now - appliedAt) % periodTicks));
  }
  return wakeAt;
}

/** A change that derives a unit's flags, tags, triggers and timer from what is now on it. */
export function refresh(battle: Battle, unit: Unit): void {
  const { tags } = unit;
  let flags = 0;
  let listens = 0;
  let wakeAt = NEVER;
  for (let word = 0; word < tags.length; word++) tags[word] = unit.form.tags[word]!;
  for (const { rule } of unit.abilities) listens |= rule.trigger;
  for (const effect of unit.effects) {
    const { rule } = effect;
    flags |= rule.flags;
    for (const { trigger } of rule.listeners) listens |= trigger;
    for (let word = 0; word < tags.length; word++) tags[word]! |= rule.tags[word]!;
    wakeAt = Math.min(wakeAt, nextWake(effect, battle.now));
  }
  if ((flags ^ unit.flags) & SHOWN) {
    battle.log.write(EventCode.status, unit.index, flags & SHOWN);
    battle.stirred = true;
  }
  unit.flags = flags;
  unit.listens = listens;
  battle.listens |= listens;
  unit.wakeAt = wakeAt;
}

/** A change. */
export function endEffect(battle: Battle, effect: ActiveEffect, reason: EndReason): void {
  if (!effect.isActive) return;
  const { bearer, rule } = effect;
  const { log } = battle;
  effect.isActive = false;
  bearer.effects.splice(bearer.effects.indexOf(effect), 1);
  log.write(EventCode.effect_end, bearer.index, effect.source.index, log.name(rule.id), log.name(reason));
  for (const hook of rule.onEnd) hook(battle, effect, reason);
  refresh(battle, bearer);
}

/** A change that takes one stack, and ends the effect with the last. */
export function spendStack(battle: Battle, effect: ActiveEffect): void {
  if (effect.stacks <= 1 || !effect.isActive) return endEffect(battle, effect, 'spent');
  effect.stacks--;
  battle.log.write(EventCode.stacks, effect.bearer.index, battle.log.name(effect.rule.id), effect.stacks);
  for (const hook of effect.rule.onStacks) hook(battle, effect);
}

/** A reaction. A refresh earlier in the same wave saves the effect. */
function expire(battle: Battle, effect: ActiveEffect): void {
  battle.change(effect.bearer, () => battle.now >= effect.endsAt && endEffect(battle, effect, 'expired'));
}

/** A reaction that fires what is due on a unit. An interval that ends with its effect still fires. */
export function wakeEffects(battle: Battle, unit: Unit): void {
  const { now } = battle;
  let wakeAt = NEVER;
  for (const effect of unit.effects) {
    const age = now - effect.appliedAt;
    for (const timer of effect.rule.timers) if (age % timer.periodTicks === 0) timer.run(battle, effect);
    if (now < effect.endsAt) wakeAt = Math.min(wakeAt, nextWake(effect, now));
    else expire(battle, effect);
  }
  unit.wakeAt = wakeAt;
}
