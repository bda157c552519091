// Health follows from damage, and a unit arrives where it was heading. So a stored log holds only each such word's
// distance from what was expected, which takes far fewer bits. Stored logs depend on these guesses: never change one.
import { EVENT_SIZES, EventCode } from '../events.js';

/** A move gives the velocity of the last so many ticks. */
const MOVE_TICKS = 3;

/** What the events so far have told of a unit. */
class UnitState {
  health = 0;
  maxHealth = 0;
  /** How much of the next damage takes no health: shields have absorbed it, or it has been counted already. */
  spared = 0;
  resource = 0;
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  movedAt = 0;
}

/** Each method takes the place of an event's first word. Its fields follow from `at + 2`, in the order of `EVENTS`. */
class Predictor {
  private readonly states: UnitState[] = [];

  constructor(
    private readonly words: Int32Array,
    private readonly ticksPerSecond: number,
    private readonly isRestoring: boolean,
  ) {}

  run(): void {
    const { words } = this;
    for (let at = 0; at < words.length; at += EVENT_SIZES[words[at]!]!) {
      const code = words[at];
      if (code === EventCode.damage) this.damage(at);
      else if (code === EventCode.resource) this.resource(at);
      else if (code === EventCode.move) this.move(at);
      else if (code === EventCode.heal) this.health(at + 6, this.unitAt(at + 2), words[at + 5]!);
      else if (code === EventCode.cast) this.cast(at);
      else if (code === EventCode.absorb) this.unitAt(at + 2).spared += words[at + 4]!;
      else if (code === EventCode.step) this.step(at);
      else if (code === EventCode.spawn) this.spawn(at);
      else if (code === EventCode.teleport) this.place(at, words[at + 3]!, words[at + 4]!, 0, 0);
      else if (code === EventCode.health) this.health(at + 3, this.unitAt(at + 2), 0);
      else if (code === EventCode.max_health) this.unitAt(at + 2).maxHealth = words[at + 3]!;
    }
  }

  private unitAt(place: number): UnitState {
    return (this.states[this.words[place]!] ??= new UnitState());
  }

  /** It returns the true value, whichever way the word is converted. */
  private convert(place: number, expected: number): number {
    const word = this.words[place]!;
    const converted = (this.isRestoring ? word + expected : word - expected) | 0;
    this.words[place] = converted;
    return this.isRestoring ? converted : word;
  }

  private health(place: number, unit: UnitState, change: number): void {
    unit.health = this.convert(place, Math.max(0, Math.min(unit.health + change, unit.maxHealth)));
    unit.spared = 0;
  }

  /** A hit in two channels is two events, which both give the health after the whole hit. */
  private damage(at: number): void {
    const { words } = this;
    const unit = this.unitAt(at + 2);
    const next = at + EVENT_SIZES[EventCode.damage]!;
    let isSameHit = next < words.length && words[next] === EventCode.damage && words[next + 5] !== words[at + 5];
    for (let place = 1; isSameHit && place < 5; place++) isSameHit = words[next + place] === words[at + place];
    const rest = isSameHit ? words[next + 6]! : 0;
    this.health(at + 7, unit, unit.spared - words[at + 6]! - rest);
    unit.spared = rest;
  }

  /** A pool is often emptied, so 0 stays 0. It trades places with a gain of 0, which is never logged. */
  private resource(at: number): void {
    const unit = this.unitAt(at + 2);
    const word = this.words[at + 3]!;
    const other = this.isRestoring ? -unit.resource | 0 : unit.resource;
    this.words[at + 3] = word === 0 ? other : word === other ? 0 : word;
    const value = this.convert(at + 3, unit.resource);
    unit.resource = this.isRestoring ? value : word;
  }

  private spawn(at: number): void {
    const unit = this.unitAt(at + 2);
    unit.maxHealth = this.words[at + 7]!;
    unit.health = this.convert(at + 6, unit.maxHealth);
    this.place(at, this.words[at + 3]!, this.words[at + 4]!, 0, 0);
  }

  private move(at: number): void {
    const unit = this.unitAt(at + 2);
    const ticks = this.words[at + 1]! - unit.movedAt - MOVE_TICKS;
    const vx = this.words[at + 5]!;
    const vy = this.words[at + 6]!;
    const x = this.convert(at + 3, this.arrival(unit.x, unit.vx * ticks + vx * MOVE_TICKS));
    const y = this.convert(at + 4, this.arrival(unit.y, unit.vy * ticks + vy * MOVE_TICKS));
    this.place(at, x, y, vx, vy);
  }

  /** A step gives a cell, where the other events give hundredths. */
  private step(at: number): void {
    const { x, y } = this.unitAt(at + 2);
    const column = this.convert(at + 3, (x / 100) | 0);
    const row = this.convert(at + 4, (y / 100) | 0);
    this.place(at, (column * 100) | 0, (row * 100) | 0, 0, 0);
  }

  /** A cast's place is its target's. */
  private cast(at: number): void {
    const target = this.unitAt(at + 4);
    const ticks = this.words[at + 1]! - target.movedAt;
    this.convert(at + 5, this.arrival(target.x, target.vx * ticks));
    this.convert(at + 6, this.arrival(target.y, target.vy * ticks));
  }

  private arrival(from: number, velocityTimesTicks: number): number {
    return (from + Math.round(velocityTimesTicks / this.ticksPerSecond)) | 0;
  }

  private place(at: number, x: number, y: number, vx: number, vy: number): void {
    const unit = this.unitAt(at + 2);
    unit.movedAt = this.words[at + 1]!;
    unit.x = x;
    unit.y = y;
    unit.vx = vx;
    unit.vy = vy;
  }
}

/** Turns the words into their distances from what was expected, in place; or with `restore`, back again. */
export const applyPredictions = (words: Int32Array, ticksPerSecond: number, restore: boolean): void =>
  new Predictor(words, ticksPerSecond, restore).run();
