// Events repeat, so each is stored as its differences from a similar earlier one, its *model*. Reader and writer find
// the same model from what came before. Stored logs depend on every step here: never change one.
import { damagedLog } from '../../errors.js';
import { EVENT_SIZES, EventCode } from '../events.js';
import type { BitStream } from './bit-stream.js';
import { FIRST_IN_TICK, LATER_IN_TICK, LAYOUTS, Role, type Layout } from './layouts.js';

const NONE = -1;
/** The lists by unit are indexed by a unit's lowest bits. */
const UNIT_MASK = 255;
/** It keeps `nameCount` within what `below` takes. */
const MAX_NAMES = 1 << 20;

const keyOf = (first: number, second: number) => Math.imul((first ^ (first >>> 15)) + second + 1, 0x9e3779b1);

/** Writes the words of a log to a stream, or fills them from one. An event is known by the place of its first word. */
export class EventCoder {
  /** A hash table of the last event under each key, plus 1. A collision gives a poor model, which costs only bits. */
  private readonly index: Int32Array;
  private readonly indexShift: number;
  /** For each unit: when its last attack lands and on whom, and the ability or effect that it last used. */
  private readonly landsAt = Array<number>(UNIT_MASK + 1).fill(NONE);
  private readonly targets = this.landsAt.slice();
  private readonly causes = this.landsAt.slice();
  /** Names are numbered as they first appear, so a new one is the next number. */
  private nameCount = 0;
  private tick = 0;
  private isSameTick = true;
  /** Of the last event: its type, its `unit`, the key of its type and actor, and where its usual follower is filed. */
  private lastCode = NONE;
  private lastUnit = NONE;
  private lastKey = 0;
  private followerSlot = 0;

  constructor(
    private readonly words: Int32Array,
    private readonly bits: BitStream,
    private readonly unitCount: number,
  ) {
    this.indexShift = Math.max(12, Math.min(24, Math.clz32(words.length)));
    this.index = new Int32Array(1 << (32 - this.indexShift));
  }

  run(): void {
    const { words, bits } = this;
    for (let at = 0; at < words.length; at += EVENT_SIZES[words[at]!]!) {
      const follower = this.head(at);
      const code = words[at]!;
      const layout = LAYOUTS[code]!;
      const actor = words[at + layout.actor]!;
      const key = keyOf(code, actor);
      const model = this.findModel(at, actor, key, follower);
      if (code === EventCode.move) this.velocity(at);
      else if (!this.repeats(at, layout, model)) this.differences(at, layout, model, key);
      const { residuals } = layout;
      for (let nth = 0; nth < residuals.length; nth++) {
        words[at + residuals[nth]!] = bits.signed(0, words[at + residuals[nth]!]!);
      }
      this.remember(at, layout, actor, key);
    }
  }

  /**
   * An event's tick, type and actor. What once followed the last event within a tick is likely to follow it again, and
   * then they take one bit. It returns that earlier follower, if so.
   */
  private head(at: number): number {
    const { words, bits, lastUnit } = this;
    let code = words[at]!;
    let actor = words[at + LAYOUTS[code]!.actor]!;
    let ticks = (words[at + 1]! - this.tick) | 0;
    let follower = this.index[this.followerSlot]! - 1;
    const usualCode = follower === NONE ? 0 : words[follower]!;
    const usualActor = follower === NONE ? 0 : words[follower + LAYOUTS[usualCode]!.actor]!;
    if (follower !== NONE && bits.flag(ticks === 0 && code === usualCode && actor === usualActor)) {
      code = usualCode;
      actor = usualActor;
      ticks = 0;
    } else {
      follower = NONE;
      ticks = bits.unsigned(0, ticks);
      const { codes, ranks, lowBits } = ticks === 0 ? LATER_IN_TICK : FIRST_IN_TICK;
      code = codes[bits.unsigned(lowBits, ranks[code]!)] ?? NONE;
      if (code === NONE) throw damagedLog();
      if (LAYOUTS[code]!.actor > 0) {
        actor = ticks === 0 && bits.flag(actor === lastUnit) ? lastUnit : bits.below(this.unitCount, actor);
      }
    }
    if (at + EVENT_SIZES[code]! > words.length) throw damagedLog();
    if (ticks === 0) this.index[this.followerSlot] = at + 1;
    this.isSameTick = ticks === 0;
    words[at + LAYOUTS[code]!.actor] = actor;
    words[at] = code;
    words[at + 1] = this.tick = (this.tick + ticks) | 0;
    return follower;
  }

  /** Without a follower, it is what the actor last did on such an occasion, or at all, or else what any unit did. */
  private findModel(at: number, actor: number, key: number, follower: number): number {
    const isLanding = this.landsAt[actor & UNIT_MASK] === this.tick && key !== this.lastKey;
    const after = this.isSameTick ? 2 * this.lastCode + (actor === this.lastUnit ? 1 : 0) : NONE;
    const similar = this.swap(keyOf(key, isLanding ? 256 + this.targets[actor & UNIT_MASK]! : after), at, NONE);
    if (follower !== NONE) return follower;
    return similar !== NONE ? similar : this.swap(key, at, this.swap(keyOf(-2, this.words[at]!), at, NONE));
  }

  /** Files an event under a key, and gives the earlier one of its type that was there, if any. */
  private swap(key: number, at: number, otherwise: number): number {
    const slot = key >>> this.indexShift;
    const earlier = this.index[slot]! - 1;
    this.index[slot] = at + 1;
    return earlier !== NONE && earlier < at && this.words[earlier] === this.words[at] ? earlier : otherwise;
  }

  private remember(at: number, layout: Layout, actor: number, key: number): void {
    const { words } = this;
    const code = (this.lastCode = words[at]!);
    this.lastUnit = layout.actor === 0 ? NONE : words[at + 2]!;
    // What follows damage, healing or an effect depends on its unit and cause, and what follows the rest on what led to it.
    const detail = layout.actor === 3 ? this.lastUnit + 64 * words[at + 4]! : this.isSameTick ? this.lastKey : -3;
    this.followerSlot = keyOf(key, detail) >>> this.indexShift;
    this.lastKey = key;

    const unit = actor & UNIT_MASK;
    if (code === EventCode.attack) {
      this.targets[unit] = words[at + 3]!;
      this.landsAt[unit] = (words[at + 1]! + words[at + 4]!) | 0;
    } else if (code === EventCode.cast) this.causes[unit] = words[at + 3]!;
    else if (code === EventCode.effect) this.causes[unit] = words[at + 4]!;
  }

  /** Many moves are stops. */
  private velocity(at: number): void {
    const { words, bits } = this;
    if (!bits.flag((words[at + 5]! | words[at + 6]!) !== 0)) return;
    words[at + 5] = bits.signed(8, words[at + 5]!);
    words[at + 6] = bits.signed(8, words[at + 6]!);
  }

  /** One bit tells whether all the fields are as in the model. */
  private repeats(at: number, { fields }: Layout, model: number): boolean {
    if (model === NONE || fields.length === 0) return false;
    const { words } = this;
    let different = 0;
    for (let nth = 0; nth < fields.length; nth++) {
      different |= words[at + fields[nth]!.place]! ^ words[model + fields[nth]!.place]!;
    }
    if (!this.bits.flag(different === 0)) return false;
    // Only a reader has anything to copy.
    if (different === 0) return true;
    for (let nth = 0; nth < fields.length; nth++) words[at + fields[nth]!.place] = words[model + fields[nth]!.place]!;
    return true;
  }

  private differences(at: number, { actor, fields }: Layout, firstModel: number, head: number): void {
    const { words, bits } = this;
    let model = firstModel;
    let key = head;
    for (let nth = 0; nth < fields.length; nth++) {
      const { place, role } = fields[nth]!;
      const guess = model === NONE ? 0 : words[model + place]!;
      const isGuessed = model !== NONE && fields.length > 1 && bits.flag(words[at + place] === guess);
      const value = isGuessed ? guess : this.field(role, guess, words[at + actor]!, words[at + place]!);
      words[at + place] = value;
      if (role > Role.unit) continue;
      // The more is known of an event, the closer a model can be found for the rest of it.
      if (role === Role.cause) {
        const sameCause = this.swap(keyOf(64 + words[at]!, value), at, model);
        if (value !== guess) model = sameCause;
      }
      key = keyOf(key, value);
      model = this.swap(key, at, model);
    }
  }

  /** A field that its model got wrong. */
  private field(role: number, guess: number, actor: number, given: number): number {
    const { bits } = this;
    if (role === Role.unit) return bits.below(this.unitCount, given);
    if (role === Role.integer) return (guess + bits.signed(2, (given - guess) | 0)) | 0;
    if (role === Role.decimal) {
      // Many are whole numbers, which are stored without their hundredths.
      const near = (guess / 100) | 0;
      if (bits.flag(given % 100 === 0)) return (near + bits.signed(2, ((given / 100) | 0) - near)) * 100;
      return (guess + bits.signed(10, (given - guess) | 0)) | 0;
    }
    const cause = this.causes[actor & UNIT_MASK]!;
    if (role === Role.cause && cause !== NONE && cause !== guess && bits.flag(given === cause)) return cause;
    const name = bits.below(this.nameCount + 1, given);
    if (name >= this.nameCount && name < MAX_NAMES) this.nameCount = name + 1;
    return name;
  }
}
