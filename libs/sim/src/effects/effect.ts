import type { Effect } from '#content';
import type { Battle } from '../core/battle.js';
import { Cue, type Script, type Value } from '../core/cue.js';
import type { Unit } from '../core/unit.js';
import type { TagSet } from '../rules/tags.js';

export type EndReason = 'expired' | 'dispelled' | 'spent';

/** A compiled effect. Each of its components adds its hooks to the lists here. */
export class EffectRule {
  readonly id: string;
  flags = 0;
  /** Worked out from the source and the target when the effect is applied, and kept in `ActiveEffect.values`. */
  readonly potencies: Value[] = [];
  /** Changes, run each time that it lands; `addedStacks` is 0 for a mere refresh. */
  readonly onLand: ((battle: Battle, effect: ActiveEffect, addedStacks: number) => void)[] = [];
  /** Changes, run after it lands and whenever its stack count falls. */
  readonly onStacks: ((battle: Battle, effect: ActiveEffect) => void)[] = [];
  /** Changes, run when it ends. */
  readonly onEnd: ((battle: Battle, effect: ActiveEffect, reason: EndReason) => void)[] = [];
  /** Reactions at an interval. */
  readonly timers: { periodTicks: number; run: (battle: Battle, effect: ActiveEffect) => void }[] = [];
  /** Reactions to a trigger. */
  readonly listeners: {
    trigger: number;
    run: (battle: Battle, effect: ActiveEffect, other: Unit, amount: number) => void;
  }[] = [];
  /** Whether its bearer refuses another effect. */
  readonly refusals: ((incoming: EffectRule) => boolean)[] = [];
  /** What it adds to the bearer's next attack: the place of a multiplier in `values`, and actions. */
  readonly empowers: { multiplier: number; onHit: Script | undefined }[] = [];
  /** The attributes that it modifies, each with the places of its amounts in `values`; `set` may be -1. */
  readonly modifierParts: { slot: number; flat: number; percentAdd: number; percentMult: number; set: number }[] = [];
  /** The place in `values` of the share of each hit that its shield takes. */
  shieldShare = -1;

  constructor(
    readonly entry: Effect,
    readonly tags: TagSet,
    readonly duration: Value,
  ) {
    this.id = entry.id;
  }

  /** Gives the place in `ActiveEffect.values` where a value will be. */
  potency(value: Value): number {
    return this.potencies.push(value) - 1;
  }
}

/** An effect on a unit, or on its way to one. */
export class ActiveEffect {
  appliedAt = 0;
  endsAt = 0;
  /** How many more times its `until` trigger must happen. */
  triggersLeft = 0;
  /** What its shield can still absorb. */
  shield = 0;
  /** What gave it as a passive: a unit's own kit, or another effect. No dispel removes a passive. */
  grantedBy: object | undefined = undefined;
  isActive = false;

  constructor(
    readonly rule: EffectRule,
    public source: Unit,
    readonly bearer: Unit,
    /** The target of the ability that applied it. */
    readonly aim: Unit,
    public stacks: number,
    public values: number[],
    /** Negative if it has no end. */
    readonly durationTicks: number,
  ) {}

  cue(battle: Battle): Cue {
    const cue = new Cue(battle, this.source, this.bearer);
    cue.stacks = this.stacks;
    return cue;
  }
}
