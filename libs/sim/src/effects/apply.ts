import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import { CONTROLLED, Flag } from '../core/flags.js';
import { NEVER, toTicks } from '../core/time.js';
import { On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { BattleError } from '../errors.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../core/attributes.js';
import { ActiveEffect, logEffect, type EffectRule } from './effect.js';
import { endEffect, refresh } from './lifecycle.js';
import { reapply } from './reapply.js';
import { applyModifiers, compareStrength, evaluate } from './values.js';

/** Each that lands or ends costs a look at all the others. */
const MAX_EFFECTS = 2000;

function durationScale({ scaledAs }: EffectRule, { self, target }: BattleContext): number {
  if (scaledAs === 'neutral') return 1;
  return scaledAs === 'positive'
    ? self.stats[Stat.buff_duration_applied]! * target.stats[Stat.buff_duration_received]!
    : self.stats[Stat.debuff_duration_applied]! * target.stats[Stat.debuff_duration_received]!;
}

/** The copy on a unit that another would renew or stack onto. What an aura gives is kept apart from the rest. */
function sameOn(bearer: Unit, rule: EffectRule, source: Unit, isFromAura: boolean): ActiveEffect | undefined {
  if (rule.stacking === 'separate') return undefined;
  for (let place = 0; place < bearer.effects.length; place++) {
    const effect = bearer.effects[place]!;
    if (effect.rule !== rule || effect.isFromAura !== isFromAura) continue;
    if (effect.source === source || !rule.perSource) return effect;
  }
  return undefined;
}

/** An effect's own duration, in which `stacks` is the count that it is about to have. */
function durationOf(context: BattleContext, rule: EffectRule, stacks: number): number {
  if (!rule.isTimedByStacks) return rule.duration(context);
  const { self, target } = context;
  const present = sameOn(target, rule, self, false)?.stacks;
  const own = context.between(self, target);
  own.stacks = Math.min(rule.maxStacks, rule.stacking === 'refresh' ? (present ?? stacks) : (present ?? 0) + stacks);
  return rule.duration(own);
}

/**
 * A reaction that fixes an effect's strength and duration from its source and target as they now are. It gives
 * nothing for less than one stack, or for a duration below zero.
 */
export function prepareEffect(
  context: BattleContext,
  rule: EffectRule,
  wanted = 1,
  given?: number,
): ActiveEffect | undefined {
  const { self, target } = context;
  const stacks = Math.min(Math.floor(wanted), rule.maxStacks);
  const seconds = given ?? durationOf(context, rule, stacks);
  if (!(stacks >= 1 && seconds >= 0)) return undefined;
  const ticks = seconds === Infinity ? -1 : toTicks(seconds * durationScale(rule, context));
  if (rule.constants)
    return new ActiveEffect(rule, self, target, context.aim, stacks, rule.constants, undefined, ticks);
  const origin = context.between(self, target);
  origin.stacks = stacks;
  return new ActiveEffect(rule, self, target, context.aim, stacks, evaluate(rule, origin), origin, ticks);
}

export function refuses(bearer: Unit, { entry }: EffectRule): boolean {
  if (!(bearer.flags & Flag.refusesEffects)) return false;
  for (const { rule } of bearer.effects) for (const matches of rule.refusals) if (matches(entry)) return true;
  return false;
}

/** Effects are kept in order of application, and those of one tick in order of id. */
function insert(battle: Battle, effect: ActiveEffect): void {
  const { effects } = effect.bearer;
  if (effects.length >= MAX_EFFECTS) {
    const limit = `the limit of ${MAX_EFFECTS} effects on one unit`;
    throw new BattleError(`At tick ${battle.now}, "${effect.rule.id}" passes ${limit}. Let it end, or let it stack.`);
  }
  let place = effects.length;
  for (; place > 0; place--) {
    const before = effects[place - 1]!;
    if (before.appliedAt < battle.now || before.rule.id <= effect.rule.id) break;
    effects[place] = before;
  }
  effects[place] = effect;
  effect.appliedAt = battle.now;
  effect.isActive = true;
  effect.isDynamic = effect.rule.canBeDynamic && effect.isPassive;
  effect.triggersLeft = effect.rule.untilCount;
}

/** An aura's copy has no time to renew, so it matters only if it stacks or is the stronger. */
function addsNothing({ rule, values }: ActiveEffect, incoming: ActiveEffect): boolean {
  const { stacking } = rule;
  if (stacking === 'none') return true;
  return incoming.isFromAura && stacking === 'refresh' && compareStrength(rule, incoming.values, values) <= 0;
}

/** Has a passive's values worked out again whenever something that they read changes. */
function subscribe(battle: Battle, { rule, bearer, source }: ActiveEffect): void {
  for (const readers of rule.watches === 'battle' ? [battle.globalReaders] : [bearer.readers, source.readers]) {
    if (!readers.includes(bearer)) readers.push(bearer);
  }
  battle.markStale(bearer);
}

/** A change that puts a prepared effect on its bearer. It returns the copy that is then there, unless it is refused. */
export function landEffect(battle: Battle, incoming: ActiveEffect): ActiveEffect | undefined {
  const { bearer, rule, source, durationTicks } = incoming;
  const { log } = battle;
  if (!bearer.alive) return undefined;
  if (refuses(bearer, rule)) {
    log.write(EventCode.immune, bearer.index, source.index, log.name(rule.id));
    return undefined;
  }
  const effect = sameOn(bearer, rule, source, incoming.isFromAura) ?? incoming;
  if (effect !== incoming && addsNothing(effect, incoming)) return effect;
  incoming.endsAt = durationTicks < 0 ? NEVER : battle.now + durationTicks;
  if (effect === incoming) insert(battle, effect);
  const added = effect === incoming ? incoming.stacks : reapply(battle, effect, incoming);

  if (effect.isDynamic && rule.watches !== 'nothing') subscribe(battle, incoming);
  logEffect(battle, effect);
  for (let place = 0; place < rule.onLand.length; place++) rule.onLand[place]!(battle, effect, incoming, added);
  applyModifiers(battle, effect);
  if (effect === incoming && durationTicks === 0) {
    endEffect(battle, effect, 'expired');
    return effect;
  }
  refresh(battle, bearer);
  if (rule.flags & CONTROLLED) raise(battle, bearer, On.controlled, source);
  return effect;
}

/** A reaction that gives a unit passives, as if it had applied them itself. */
export function grantPassives(battle: Battle, unit: Unit, rules: readonly EffectRule[], grantedBy: object): void {
  for (const rule of rules) {
    const effect = prepareEffect(new BattleContext(battle, unit, unit), rule);
    if (!effect) continue;
    effect.grantedBy = grantedBy;
    // A form may end before its passives land.
    battle.change(
      unit,
      () => (!(grantedBy instanceof ActiveEffect) || grantedBy.isActive) && landEffect(battle, effect),
    );
  }
}
