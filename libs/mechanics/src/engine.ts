// All that a mechanic sees of a battle. It shows no coordinates, sides or clock, and every alteration is queued, so a
// mechanic is fair to both teams and works under both clocks.
import type { Formula, Magic, Polarity, Selector, Zone } from './fields.js';
import type { Action } from './standard.js';

export interface Unit {
  readonly alive: boolean;
  readonly health: number;
  readonly maxHealth: number;
  readonly resource: number;
  /** The relic that it carries. An object and a guildmaster carry none. */
  readonly relicId: string | undefined;
  hasEffect(effectId: string): boolean;
}

/** Who and what an action is about. */
export interface Context {
  readonly self: Unit;
  readonly target: Unit;
  /** A trigger's other participant. */
  readonly other: Unit;
  /** A trigger's amount. */
  readonly amount: number;
  readonly stacks: number;
  /** From the edge of self to the edge of target. */
  readonly gap: number;
  /** Draws from [0, 1) with the battle's seed. */
  random(): number;
  /** The same context with another self and target. */
  between(self: Unit, target: Unit): Context;
}

export interface EffectDefinition {
  readonly id: string;
  readonly polarity: Polarity;
  readonly tags: readonly string[];
  readonly tier: number;
  readonly unremovable: boolean;
}

/** An effect on a unit. */
export interface ActiveEffect {
  readonly definition: EffectDefinition;
  readonly source: Unit;
  readonly bearer: Unit;
  /** The target of the ability that applied it. */
  readonly aim: Unit;
  readonly stacks: number;
  /** A tick of the battle. */
  readonly endsAt: number;
  /** It was given by a kit, an aura or a surface. */
  readonly isPassive: boolean;
}

/** Declared as a method, so that the engine may supply functions of its own, wider, context and unit. */
type Callback<Args extends unknown[], Result> = { call(...args: Args): Result }['call'];

export type Value = Callback<[context: Context], number>;
export type Condition = Callback<[context: Context], boolean>;
export type Script = Callback<[context: Context], void>;
export type UnitFinder = Callback<[context: Context], Unit[]>;

export interface DamageOptions {
  /** By default the channel of `attack_damage`. */
  damageType?: string | undefined;
  /** Without one, the amount is final. */
  pipeline?: string | undefined;
  sourceType?: 'skill' | 'basic';
  /** Reflected damage sets off no trigger, and does not rise in overtime. */
  isReflected?: boolean;
}

export interface SummonOptions {
  relicId: string;
  count: number;
  /** Whether they appear beside self, or at the spot that the action reaches. */
  beside: 'self' | 'target';
  /** How long they stay; by default until they die. */
  seconds?: number | undefined;
  /** The most of this relic that self may have at a time. */
  maxAlive?: number | undefined;
  /** Runs for each that arrives, with it as target. */
  onArrival?: Script | undefined;
}

export interface Engine {
  // These prepare something, so call them while compiling.
  formula(formula: Formula): Value;
  condition(formula: Formula): Condition;
  /** Seconds, where a plain -1 gives `Infinity`. A formula that works out below zero stays so. */
  duration(formula: Formula): Value;
  attribute(id: string): Callback<[unit: Unit], number>;
  /** `chooser` is the participant from whose side and spot a selector in `to` chooses; by default self. */
  actions(actions: readonly Action[], options?: { zone?: Zone | undefined; chooser?: 'self' | 'target' }): Script;
  /** Chooses from self's point of view. */
  selector(selector: Selector): UnitFinder;
  zone(zone: Zone): UnitFinder;
  damage(options: DamageOptions): Callback<[context: Context, amount: number], void>;

  // With these, self acts on target. Each takes effect once everyone has decided, in the order of the calls.
  heal(context: Context, amount: number): void;
  applyEffect(context: Context, effectId: string, stacks?: number, seconds?: number): void;
  /** `choose` gets the effects that target then has. */
  removeEffects(context: Context, choose: (effects: readonly ActiveEffect[]) => readonly ActiveEffect[]): void;
  /** `update` gets the pool's value then, and `done` how far it moved. Neither may read any unit. */
  changePool(context: Context, pool: string, update: (before: number) => number, done?: (moved: number) => void): void;
  kill(context: Context): void;
  revive(context: Context, healthShare: number, afterSeconds: number): void;
  summon(context: Context, options: SummonOptions): void;
  placeObject(context: Context, relicId: string): void;
  /** Throws target away from self, or with a negative distance toward it. */
  push(context: Context, distance: number, seconds: number): void;
  /** Moves self to the far or the near side of target. */
  teleport(context: Context, place: 'behind' | 'before', gap: number): void;
  dropElement(context: Context, elementId: string, magic: Magic): void;
}
