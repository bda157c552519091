import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { CONTROLLED, Flag } from '../core/flags.js';
import { NEVER, toTicks } from '../core/time.js';
import { On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { BattleError } from '../errors.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../rules/attributes.js';
import { ActiveEffect, type EffectRule } from './effect.js';
import { endEffect, refresh } from './lifecycle.js';

/** Each that lands or ends costs a look at all the others. */
const MAX_EFFECTS = 2000;

function durationScale({ entry }: EffectRule, { self, target }: Cue): number {
  if (entry.fixedDuration || entry.polarity === 'neutral') return 1;
  return entry.polarity === 'positive'
    ? self.stats[Stat.buff_duration_applied]! * target.stats[Stat.buff_duration_received]!
    : self.stats[Stat.debuff_duration_applied]! * target.stats[Stat.debuff_duration_received]!;
}

/** A reaction that fixes an effect's strength and duration from its source and target as they now are. */
export function prepareEffect(cue: Cue, rule: EffectRule, stacks = 1, seconds = rule.duration(cue)): ActiveEffect {
  const values = rule.potencies.map((potency) => potency(cue));
  const ticks = seconds < 0 ? -1 : toTicks(seconds * durationScale(rule, cue));
  return new ActiveEffect(rule, cue.self, cue.target, cue.aim, Math.min(stacks, rule.entry.maxStacks), values, ticks);
}

function isRefused({ bearer, rule }: ActiveEffect): boolean {
  if (!(bearer.flags & Flag.refusesEffects)) return false;
  return bearer.effects.some((effect) => effect.rule.refusals.some((refuses) => refuses(rule)));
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
}

function renew(battle: Battle, effect: ActiveEffect, { durationTicks, rule }: ActiveEffect): void {
  // Renewing never shortens.
  effect.endsAt = Math.max(effect.endsAt, durationTicks < 0 ? NEVER : battle.now + durationTicks);
  effect.triggersLeft = rule.entry.until?.count ?? 0;
}

function sameOn({ bearer, rule, source }: ActiveEffect): ActiveEffect | undefined {
  if (rule.entry.stacking === 'separate') return undefined;
  for (const effect of bearer.effects) {
    if (effect.rule === rule && (effect.source === source || !rule.entry.perSource)) return effect;
  }
  return undefined;
}

/** A change that puts a prepared effect on its bearer. It gives false if the bearer is dead or immune. */
export function landEffect(battle: Battle, incoming: ActiveEffect): boolean {
  const { bearer, rule, source } = incoming;
  const { log } = battle;
  if (!bearer.alive) return false;
  if (isRefused(incoming)) {
    log.write(EventCode.immune, bearer.index, source.index, log.name(rule.id));
    return false;
  }
  const { stacking, maxStacks } = rule.entry;
  const effect = sameOn(incoming) ?? incoming;
  let added = incoming.stacks;
  if (effect === incoming) {
    insert(battle, effect);
  } else {
    if (stacking === 'none') return true;
    added = stacking === 'refresh' ? 0 : Math.min(added, maxStacks - effect.stacks);
    effect.stacks += added;
    effect.source = source;
    effect.values = incoming.values;
  }
  if (effect === incoming || stacking !== 'stack') renew(battle, effect, incoming);

  const ticksLeft = effect.endsAt === NEVER ? -1 : effect.endsAt - battle.now;
  log.write(EventCode.effect, bearer.index, source.index, log.name(rule.id), effect.stacks, ticksLeft);
  for (const hook of rule.onLand) hook(battle, effect, added);
  for (const hook of rule.onStacks) hook(battle, effect);
  if (effect === incoming && ticksLeft === 0) {
    endEffect(battle, effect, 'expired');
    return true;
  }
  refresh(battle, bearer);
  if (rule.flags & CONTROLLED) raise(battle, bearer, On.controlled, source);
  return true;
}

/** A reaction that gives a unit passives, as if it had applied them itself. */
export function grantPassives(battle: Battle, unit: Unit, rules: readonly EffectRule[], grantedBy: object): void {
  for (const rule of rules) {
    const effect = prepareEffect(new Cue(battle, unit, unit), rule);
    effect.grantedBy = grantedBy;
    battle.change(unit, () => landEffect(battle, effect));
  }
}
