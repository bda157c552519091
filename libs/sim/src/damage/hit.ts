import type { Battle } from '../core/battle.js';
import type { Script } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import type { Channel } from './channels.js';
import type { Portion } from './redirect.js';

export type Outcome = 'hit' | 'miss' | 'dodge' | 'block' | 'cancel';

/** One channel's share of a hit. */
export interface Part {
  readonly channel: Channel;
  amount: number;
}

const NO_PARTS: readonly Part[] = [];
const NO_RESULTS: Float64Array = new Float64Array(0);

/** A hit on its way through a pipeline. Stages read and write it. */
export class Hit {
  outcome: Outcome = 'hit';
  damage = 0;
  parts = NO_PARTS;
  /** The channel's damage while a `per_channel` stage works on it. */
  channelValue = 0;
  /** Each stage's result, by its place in the pipeline. The pipeline lends the array for as long as it runs. */
  results = NO_RESULTS;
  /** The preset channel of explicit damage. */
  preset: Channel | undefined = undefined;
  input = 0;
  sourceType: 'basic' | 'skill' = 'basic';
  /** Whether it is a unit's attack, which can be evaded and sets off the attack triggers. */
  isAttack = false;
  /** Reflected damage sets off nothing, so that it cannot be reflected again. */
  isReflected = false;
  isCritical = false;
  lifesteal = 0;
  thorns = 0;
  /** These are set as it is dealt: what its attacker does once it lands, and what goes to others than its target. */
  onHit: Script | undefined = undefined;
  isFollowedUp = false;
  portions: readonly Portion[] | undefined = undefined;
  /** Its total as it landed, before any was passed on. */
  landedTotal = 0;

  constructor(
    readonly battle: Battle,
    readonly self: Unit,
    readonly target: Unit,
    /** The id of the relic, ability or effect that deals it. */
    readonly cause: string,
  ) {}

  /** Makes it explicit damage: a given amount in one channel. */
  explicit(channel: Channel, amount: number): this {
    this.preset = channel;
    this.damage = this.input = amount;
    this.add(channel, amount);
    return this;
  }

  add(channel: Channel, amount: number): void {
    const part = { channel, amount };
    // Most hits have one part, and a push would make room for seventeen.
    this.parts = this.parts.length === 0 ? [part] : [...this.parts, part];
  }

  partIn(channel: Channel): Part | undefined {
    const { parts } = this;
    for (let place = 0; place < parts.length; place++) if (parts[place]!.channel === channel) return parts[place];
    return undefined;
  }

  scale(factor: number): void {
    const { parts } = this;
    for (let place = 0; place < parts.length; place++) parts[place]!.amount *= factor;
  }

  get total(): number {
    const { parts } = this;
    let total = 0;
    for (let place = 0; place < parts.length; place++) if (parts[place]!.amount > 0) total += parts[place]!.amount;
    return total;
  }
}
