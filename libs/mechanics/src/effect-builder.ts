import type { ActiveEffect, Context, EffectDefinition, Script, Unit, UnitFinder, Value } from './engine.js';
import type { Formula } from './fields.js';
import type { Trigger } from './triggers.js';

/** A number of an effect. It is fixed when the effect is applied, but in a passive it follows what it reads. */
export interface EffectValue {
  /** The formula's result. */
  of(effect: ActiveEffect): number;
  /** How often it counts: once for each stack, unless the formula reads `stacks` itself. */
  times(effect: ActiveEffect): number;
  /** The result, that many times. */
  total(effect: ActiveEffect): number;
}

/** `(base + Σ flat) × (1 + Σ percentAdd) × Π factor`, unless there is a `set`. */
export interface AttributeChange {
  flat: number;
  percentAdd: number;
  factor: number;
  set: number | undefined;
}

export type Status =
  | 'cannotMove'
  | 'cannotAttack'
  | 'cannotCast'
  | 'taunted'
  | 'charmed'
  | 'hidden'
  | 'invulnerable'
  | 'evasive'
  | 'inStance';

export type EndReason = 'expired' | 'dispelled' | 'spent';

/** In its context, self is who applied the effect, and target is who bears it. */
export type Hook<Detail extends unknown[] = []> = (context: Context, effect: ActiveEffect, ...detail: Detail) => void;

/** Each of the units takes an equal part of that share of a hit, in place of the bearer. */
export interface Redirection {
  units: readonly Unit[];
  share: number;
}

/** What a component can add to its effect. */
export interface EffectBuilder {
  /**
   * Of two copies of an effect, the stronger is the one whose first differing value is farther from zero. `scale`
   * multiplies the formula, and may read the attributes of self and target.
   */
  value(formula: Formula, scale?: Value): EffectValue;

  /** Runs each time that the effect lands or is renewed. */
  onApply(hook: Hook): void;
  onEnd(hook: Hook<[reason: EndReason]>): void;
  /** Runs when something happens to the bearer, unless this hook itself led to that. */
  on(trigger: Trigger, hook: Hook): void;
  /** Runs after each whole interval. */
  every(seconds: number, hook: Hook): void;
  /** Runs after each interval, and for the last part of one, with the seconds that have passed. */
  overTime(interval: number, hook: Hook<[seconds: number]>): void;

  addStatus(status: Status): void;
  /** `change` may read only the effect's values. */
  modify(attributeId: string, change: (effect: ActiveEffect) => AttributeChange): void;
  refuseEffects(matches: (incoming: EffectDefinition) => boolean): void;
  /** Absorbs `share` of each hit, up to `amount` for each stack. The effect ends when that is used up. */
  absorbDamage(amount: Formula, share: Formula): void;
  /** Asked before each hit on the bearer lands. */
  redirectDamage(redirect: (context: Context, effect: ActiveEffect) => Redirection): void;
  /** The bearer's next attack spends a stack. */
  empowerAttack(multiplier: EffectValue, onHit: Script | undefined): void;
  /** The bearer fights as the relic that this names, if it names one. */
  takeForm(relicIdOf: (effect: ActiveEffect) => string | undefined): void;
  /** Keeps another effect on the units that `find` gives, with the bearer as self and as its source. */
  projectAura(effectId: string, find: UnitFinder): void;
}
