import type { EndReason } from '#mechanics';
import type { Battle } from '../core/battle.js';
import { Flag, LOGGED_FLAGS } from '../core/flags.js';
import { removeAt } from '../core/lists.js';
import { NEVER } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import { logEffect, type ActiveEffect } from './effect.js';
import { takeOverFromReserve } from './reapply.js';
import { fireTimers, nextWake, payRemainder } from './timers.js';
import { applyModifiers, restack } from './values.js';

function refreshTags(battle: Battle, { tags, form, effects, side }: Unit): void {
  for (let word = 0; word < tags.length; word++) {
    let bits = form.tags[word]!;
    for (let place = 0; place < effects.length; place++) bits |= effects[place]!.rule.tags[word]!;
    if (bits !== tags[word]) battle.crowds[side].noteTags();
    tags[word] = bits;
  }
}

/** A change that derives a unit's flags, tags, triggers and timer from what is now on it. */
export function refresh(battle: Battle, unit: Unit): void {
  let flags = 0;
  let listens = 0;
  let wakeAt = NEVER;
  refreshTags(battle, unit);
  const { abilities, effects } = unit;
  for (let place = 0; place < abilities.length; place++) listens |= abilities[place]!.rule.trigger;
  for (let place = 0; place < effects.length; place++) {
    const effect = effects[place]!;
    const { rule } = effect;
    flags |= rule.flags;
    listens |= rule.listens;
    wakeAt = Math.min(wakeAt, nextWake(effect, battle.now));
  }
  const changed = flags ^ unit.flags;
  if (changed & LOGGED_FLAGS) {
    battle.log.write(EventCode.status, unit.index, flags & LOGGED_FLAGS);
    battle.bodiesChanged = true;
  }
  if ((flags | changed) & Flag.charmed) battle.charmsChanged = true;
  unit.flags = flags;
  battle.flags |= flags;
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
  removeAt(bearer.effects, bearer.effects.indexOf(effect));
  log.write(EventCode.effect_end, bearer.index, effect.source.index, log.name(rule.id), log.name(reason));
  if (reason === 'expired' || effect.isWithdrawn) payRemainder(battle, effect);
  applyModifiers(battle, effect);
  for (const hook of rule.onEnd) hook(battle, effect, reason);
  refresh(battle, bearer);
}

/** A change that takes one stack, and ends the effect with the last. */
export function spendStack(battle: Battle, effect: ActiveEffect): void {
  if (effect.stacks <= 1 || !effect.isActive) return endEffect(battle, effect, 'spent');
  effect.stacks--;
  battle.log.write(EventCode.stacks, effect.bearer.index, battle.log.name(effect.rule.id), effect.stacks);
  applyModifiers(battle, effect);
  if (effect.rule.readsStacks) restack(battle, effect);
}

/** A change. A refresh earlier in the same wave saves the effect. */
function expire(battle: Battle, effect: ActiveEffect): void {
  if (battle.now < effect.endsAt || !effect.isActive) return;
  if (!takeOverFromReserve(battle, effect)) return endEffect(battle, effect, 'expired');
  logEffect(battle, effect);
  applyModifiers(battle, effect);
  refresh(battle, effect.bearer);
}

/** A reaction that fires what is due on a unit. An interval that ends with its effect still fires. */
export function wakeEffects(battle: Battle, unit: Unit): void {
  const { now } = battle;
  let wakeAt = NEVER;
  for (let place = 0; place < unit.effects.length; place++) {
    const effect = unit.effects[place]!;
    fireTimers(battle, effect);
    if (now < effect.endsAt) wakeAt = Math.min(wakeAt, nextWake(effect, now));
    else battle.change(unit, expire, effect);
  }
  unit.wakeAt = wakeAt;
}
