import type { Effect } from '#content';
import type {
  ActiveEffect as VisibleEffect,
  AttributeChange,
  EffectDefinition,
  EndReason,
  Redirection,
} from '#mechanics';
import type { Battle } from '../core/battle.js';
import { BattleContext, type Script, type Value } from '../core/context.js';
import { NEVER } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import type { TagSet } from '../core/tags.js';
import type { EffectValue } from './values.js';

type Hook<Detail extends unknown[] = []> = (battle: Battle, effect: ActiveEffect, ...detail: Detail) => void;

/** A compiled effect. Each of its components adds its hooks to the lists here. */
export class EffectRule {
  readonly id: string;
  // Entries differ in shape, which makes them slow to read, so what every application needs is copied out.
  readonly stacking: Effect['stacking'];
  readonly maxStacks: number;
  readonly perSource: boolean;
  /** Which attributes scale its duration. None does if this is neutral. */
  readonly scaledAs: Effect['polarity'];
  /** How often its `until` trigger must happen; 0 if it has none. */
  readonly untilCount: number;
  /** Whether its duration reads `stacks`. */
  isTimedByStacks = false;
  flags = 0;
  /** Their results are kept in `ActiveEffect.values`. */
  readonly values: EffectValue[] = [];
  /** The results, if none of them is a formula. */
  constants: number[] | undefined = undefined;
  /** Whether any value reads `stacks`; and whether any would change with the battle, in a passive. */
  readsStacks = false;
  canBeDynamic = false;
  /**
   * What a passive goes on watching once its bearer has arrived: the state of its bearer and its source, or the whole
   * battle, for a count or a distance.
   */
  watches: 'nothing' | 'parties' | 'battle' = 'nothing';
  /** The attributes that it both modifies and reads. */
  ownSlots: number[] = [];
  /** Changes, run each time that a copy lands; `addedStacks` is 0 for a mere refresh. */
  readonly onLand: Hook<[incoming: ActiveEffect, addedStacks: number]>[] = [];
  /** Changes, run when its values have been worked out anew. */
  readonly onRevalued: Hook[] = [];
  /** Changes, run when it ends. */
  readonly onEnd: Hook<[reason: EndReason]>[] = [];
  /** Reactions at an interval. One that is `continuous` also runs for the last part of an interval. */
  readonly timers: { periodTicks: number; isContinuous: boolean; run: Hook<[ticks: number]> }[] = [];
  /** Reactions to a trigger. */
  readonly listeners: { trigger: number; run: Hook<[other: Unit, amount: number]> }[] = [];
  /** The bits of all their triggers. */
  listens = 0;
  /** Whether its bearer refuses another effect. */
  readonly refusals: ((incoming: EffectDefinition) => boolean)[] = [];
  /** What it adds to the bearer's next attack. */
  readonly empowers: { multiplier: Pick<EffectValue, 'of'>; onHit: Script | undefined }[] = [];
  readonly modifiers: { slot: number; change: (effect: ActiveEffect) => AttributeChange }[] = [];
  readonly redirects: ((context: BattleContext, effect: ActiveEffect) => Redirection)[] = [];
  readonly auras: { effectId: string; find: (context: BattleContext) => Unit[] }[] = [];
  /** The share of each hit that its shield takes. */
  shieldShare: EffectValue | undefined = undefined;

  constructor(
    readonly entry: Effect,
    readonly tags: TagSet,
    /** In seconds; `Infinity` if it has no end. */
    readonly duration: Value,
  ) {
    this.id = entry.id;
    this.stacking = entry.stacking;
    this.maxStacks = entry.maxStacks;
    this.perSource = entry.perSource;
    this.scaledAs = entry.fixedDuration ? 'neutral' : entry.polarity;
    this.untilCount = entry.until?.count ?? 0;
  }
}

/** What one application gave an effect. */
export interface Strength {
  source: Unit;
  values: number[];
  /** What the values were worked out from. An effect whose values are constants has none. */
  origin: BattleContext | undefined;
  endsAt: number;
}

/** An effect on a unit, or on its way to one. */
export class ActiveEffect implements VisibleEffect, Strength {
  appliedAt = 0;
  endsAt = 0;
  /** The tick up to which a part of an interval has been paid. */
  paidUntil = 0;
  /** How many more times its `until` trigger must happen. */
  triggersLeft = 0;
  /** What its shield can still absorb, and what it held when it was last filled. */
  shield = 0;
  shieldGiven = 0;
  /** What gave it as a passive: a unit's own kit, another effect or a surface. No dispel removes a passive. */
  grantedBy: object | undefined = undefined;
  isFromAura = false;
  /** An aura has withdrawn it, so another aura that still covers its bearer applies it again. */
  isWithdrawn = false;
  /** A passive whose values are updated as what they read changes. */
  isDynamic = false;
  isActive = false;
  /** Weaker copies that outlast it, and take over when its time is up. */
  reserves: Strength[] | undefined = undefined;
  /** For each of its auras, who is inside, with the effect that each got. */
  auraMembers: Map<Unit, ActiveEffect>[] | undefined = undefined;

  constructor(
    readonly rule: EffectRule,
    public source: Unit,
    readonly bearer: Unit,
    /** The target of the ability that applied it. */
    readonly aim: Unit,
    public stacks: number,
    public values: number[],
    public origin: BattleContext | undefined,
    /** Negative if it has no end. */
    readonly durationTicks: number,
  ) {}

  get definition(): EffectDefinition {
    return this.rule.entry;
  }

  get isPassive(): boolean {
    return this.grantedBy !== undefined;
  }

  /** -1 if it has no end. */
  ticksLeft(now: number): number {
    return this.endsAt === NEVER ? -1 : this.endsAt - now;
  }

  context(battle: Battle): BattleContext {
    const context = new BattleContext(battle, this.source, this.bearer);
    context.stacks = this.stacks;
    return context;
  }
}

export function logEffect({ log, now }: Battle, effect: ActiveEffect): void {
  const { bearer, source, rule, stacks } = effect;
  log.write(EventCode.effect, bearer.index, source.index, log.name(rule.id), stacks, effect.ticksLeft(now));
}
