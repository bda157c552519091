// The numbers of an effect: how they are worked out, compared, and kept up to date.
import type { EffectValue as VisibleValue, Formula } from '#mechanics';
import type { Battle } from '../core/battle.js';
import type { BattleContext, Value } from '../core/context.js';
import { deriveSome, removeModifiers, statOf } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { factsOf, type Compiler } from '../rules/compiler.js';
import { ActiveEffect, logEffect, type EffectRule, type Strength } from './effect.js';

export class EffectValue implements VisibleValue {
  readonly readsStacks: boolean;
  /** A random value is drawn once, and never updated. */
  readonly canBeDynamic: boolean;
  /** It is used up as the effect lands, so it does not tell which of two copies is the stronger. */
  isUsedOnce = false;

  constructor(
    private readonly place: number,
    readonly evaluate: Value,
    readonly reads: ReadonlySet<string>,
    readonly isRandom: boolean,
    /** It also reads what no formula names. */
    readonly isScaled: boolean,
  ) {
    this.readsStacks = reads.has('stacks');
    this.canBeDynamic = !isRandom && (isScaled || reads.size > 0);
  }

  of(effect: ActiveEffect): number {
    return effect.values[this.place]!;
  }

  times(effect: ActiveEffect): number {
    return this.readsStacks ? 1 : effect.stacks;
  }

  total(effect: ActiveEffect): number {
    return this.of(effect) * this.times(effect);
  }
}

export function addValue(rule: EffectRule, compiler: Compiler, formula: Formula, scale?: Value): EffectValue {
  const plain = compiler.value(formula);
  const { reads, isRandom } = factsOf(plain);
  const evaluate: Value = scale ? (context) => plain(context) * scale(context) : plain;
  const value = new EffectValue(rule.values.length, evaluate, reads, isRandom, scale !== undefined);
  rule.values.push(value);
  return value;
}

/** Takes an effect's modifiers out of a unit's attributes, or puts them back. */
function setOwnModifiersAside(battle: Battle, unit: Unit, rule: EffectRule, isAside: boolean): void {
  const isOwn = isAside ? (source: object) => source instanceof ActiveEffect && source.rule === rule : undefined;
  for (const slot of rule.ownSlots) unit.stats[slot] = statOf(battle, unit, slot, isOwn);
}

function evaluateAll(
  rule: EffectRule,
  context: BattleContext,
  before?: number[],
  isDue?: (value: EffectValue) => boolean,
) {
  if (!before) {
    const all: number[] = [];
    for (const value of rule.values) all.push(value.evaluate(context));
    return all;
  }
  let values = before;
  for (let place = 0; place < before.length; place++) {
    const value = rule.values[place]!;
    const result = isDue!(value) ? value.evaluate(context) : before[place]!;
    if (result === before[place]) continue;
    if (values === before) values = before.slice();
    values[place] = result;
  }
  return values;
}

/**
 * A reaction that works out an effect's values, or some of them anew; if none differs, it gives `before` itself.
 * An effect does not see itself, on its bearer or on its source, so renewing it never compounds.
 */
export function evaluate(
  rule: EffectRule,
  context: BattleContext,
  before?: number[],
  isDue?: (value: EffectValue) => boolean,
) {
  if (rule.ownSlots.length === 0) return evaluateAll(rule, context, before, isDue);
  const { battle, self, target } = context;
  for (const unit of [self, target]) setOwnModifiersAside(battle, unit, rule, true);
  const values = evaluateAll(rule, context, before, isDue);
  for (const unit of [self, target]) setOwnModifiersAside(battle, unit, rule, false);
  return values;
}

/** Below zero if the first is the weaker. The first value that differs decides, by its distance from zero. */
export function compareStrength(rule: EffectRule, a: readonly number[], b: readonly number[]): number {
  for (let place = 0; a !== b && place < a.length; place++) {
    const lead = Math.abs(a[place]!) - Math.abs(b[place]!);
    if (lead !== 0 && !rule.values[place]!.isUsedOnce) return lead;
  }
  return 0;
}

/** A change that gives the bearer the modifiers of an effect's present values and stacks. */
export function applyModifiers(battle: Battle, effect: ActiveEffect): void {
  const { modifiers } = effect.rule;
  if (modifiers.length === 0) return;
  const { bearer } = effect;
  removeModifiers(bearer, effect);
  for (let place = 0; effect.isActive && place < modifiers.length; place++) {
    const { slot, change } = modifiers[place]!;
    const { flat, percentAdd, factor, set } = change(effect);
    bearer.modifiers.push({ source: effect, slot, flat, percentAdd, factor, set });
  }
  deriveSome(battle, bearer, modifiers);
}

/** A change. */
export function setValues(battle: Battle, effect: ActiveEffect, values: number[]): void {
  if (!effect.isActive) return;
  effect.values = values;
  applyModifiers(battle, effect);
  for (const hook of effect.rule.onRevalued) hook(battle, effect);
}

const readsStacks = (value: EffectValue) => value.readsStacks;

/**
 * Call it from a change to an effect's stacks. A change may not read the battle, so the values that read `stacks`
 * follow a wave later. With a `rival` application, the stronger of the two at the new count stays.
 */
export function restack(battle: Battle, effect: ActiveEffect, rival?: Strength): void {
  const { rule, bearer } = effect;
  const atNewCount = ({ origin, values }: Strength) => {
    origin!.stacks = effect.stacks;
    return evaluate(rule, origin!, values, readsStacks);
  };
  battle.react(bearer, () => {
    const { source, origin } = effect;
    const own = { source, origin, values: atNewCount(effect) };
    const other = rival && { ...rival, values: atNewCount(rival) };
    const best = other && compareStrength(rule, other.values, own.values) >= 0 ? other : own;
    battle.change(bearer, () => {
      // Several may land in one wave, and each must beat the best so far.
      if (!effect.isActive || (effect.origin !== origin && compareStrength(rule, best.values, effect.values) < 0))
        return;
      const hasNewSource = effect.source !== best.source;
      effect.source = best.source;
      effect.origin = best.origin;
      if (hasNewSource) logEffect(battle, effect);
      setValues(battle, effect, best.values);
    });
  });
}
