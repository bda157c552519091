import seedrandom from 'seedrandom';
import { BattleError } from '../errors.js';
import type { Field } from '../field/field.js';
import { LogWriter } from '../log/writer.js';
import type { Rules } from '../compile/rules.js';
import type { Ground } from '../surfaces/ground.js';
import { Crowd } from './crowd.js';
import { FairQueue, SIDES, type Side } from './fair-queue.js';
import type { Space } from './space.js';
import { Task, type Causes, type Job } from './task.js';
import { Team } from './team.js';
import { Timeline } from './timeline.js';
import type { Unit } from './unit.js';

const EVENTS_PER_TICK = 10_000;
const EVENTS_PER_TICK_PER_UNIT = 1000;

/**
 * The state and the queues that every mechanic works through, under any clock.
 *
 * Work alternates between two stages, which is what keeps a battle fair. A *reaction* may read anything, but alters
 * only its own unit's timers and plans. A *change* alters its own unit, and reads nothing of the other side.
 */
export class Battle {
  now = 0;
  /** False while the units are being built. */
  hasStarted = false;
  /** The side whose work is running. */
  acting: Side = 0;
  /** The answers to triggers that led to the work that is running. */
  causes: Causes | undefined = undefined;
  /** Multiplies all damage; a clock raises it in overtime. */
  damageScale = 1;
  /** Whether any health, or its maximum, has changed since deaths were last resolved. */
  healthChanged = false;
  /** Whether any health may be out of its bounds, which is when resolving deaths has work to do. */
  isHealthOutOfBounds = false;
  /** Whether any body has moved or changed since the clock last looked. */
  bodiesChanged = true;
  /** In real time, false while nobody walks or flies. */
  isAnyoneMoving = false;
  /** Whether a charm has landed or ended since sides were last settled. */
  charmsChanged = false;
  /** Whether anyone has joined, left or changed sides since the clock last looked. */
  rosterChanged = false;
  /** The bearers of passives that read beyond their bearer and their source, so that any change may move them. */
  readonly globalReaders: Unit[] = [];
  /** Whether anything has changed since those were last updated. */
  hasChanged = false;
  /** The bearers of passives whose values must be worked out again. */
  staleReaders: Unit[] = [];
  /** Whether auras must check again who is inside them. */
  aurasAreStale = false;
  /** How many times an aura has checked who is inside it. */
  auraChecks = 0;
  /** Every flag that any unit has had, so that a battle skips the upkeep of what it never had. */
  flags = 0;
  /** The units whose arrival is still being resolved. */
  readonly arrivals: Unit[] = [];
  hasObjects = false;
  hasDead = false;
  /** Of any body so far. */
  largestRadius = 0;
  /** The bits of every trigger that anyone has waited for. */
  listens = 0;
  /** Its cells. In real time there are none until an element lands. */
  field: Field | undefined = undefined;
  ground: Ground | undefined = undefined;
  /** Everyone, in the order of the event log. */
  readonly units: Unit[] = [];
  readonly teams = [new Team(), new Team()] as const;
  readonly crowds = [new Crowd(), new Crowd()] as const;
  readonly living: readonly [readonly Unit[], readonly Unit[]] = [this.crowds[0].units, this.crowds[1].units];
  /** The objects that are not destroyed. */
  readonly objects: [Unit[], Unit[]] = [[], []];
  readonly log = new LogWriter(this);
  /** Seeded on its first use, since many battles draw no random number. */
  private generator: (() => number) | undefined = undefined;
  private isProbing = false;
  private readonly reactions = new FairQueue();
  private readonly changes = new FairQueue();
  private readonly timelines = [new Timeline(), new Timeline()] as const;
  private eventsThisTick = 0;

  constructor(
    readonly rules: Rules,
    private readonly seed: string,
    readonly space: Space,
  ) {}

  random(): number {
    return this.isProbing ? 0.5 : (this.generator ??= seedrandom.tychei(this.seed))();
  }

  react<T = undefined>(unit: Unit, job: Job<T>, argument?: T): void {
    this.reactions.push(this.acting, unit.side, new Task(job, argument, this.causes));
  }

  change<T = undefined>(unit: Unit, job: Job<T>, argument?: T): void {
    this.noteChange(unit);
    this.changes.push(this.acting, unit.side, new Task(job, argument, this.causes));
  }

  /** Marks the passives that read a unit as stale. They are updated once the waves are over. */
  noteChange({ readers }: Unit): void {
    this.hasChanged = true;
    for (let place = 0; place < readers.length; place++) this.markStale(readers[place]!);
  }

  /** Call it after a change to a unit's health or max health. */
  noteHealth(unit: Unit): void {
    this.healthChanged = true;
    this.crowds[unit.side].noteHealth(unit);
    if (unit.health <= 0 || unit.health > unit.maxHealth) this.isHealthOutOfBounds = true;
  }

  markStale(reader: Unit): void {
    if (!reader.isStale) this.staleReaders.push(reader);
    reader.isStale = true;
  }

  /** Queues a change that adds units to the acting side. */
  reinforce(job: Job): void {
    this.changes.push(this.acting, this.acting, new Task(job, undefined, this.causes));
  }

  /** Runs a reaction of the acting side when the clock lands what is due, so many ticks from now. */
  after<T = undefined>(ticks: number, job: Job<T>, argument?: T): void {
    this.timelines[this.acting].add(this.now + ticks, new Task(job, argument, this.causes));
  }

  /** Runs a reaction, there and then, for each living unit and object of some sides. */
  forEachBody(reaction: (unit: Unit) => void, sides: readonly Side[] = SIDES): void {
    for (const side of sides) {
      this.acting = side;
      for (const unit of this.living[side]) reaction(unit);
      for (const object of this.objects[side]) reaction(object);
    }
  }

  /** Runs a query without side effects: meanwhile `random` returns 0.5 and does not advance. */
  probe<T>(look: () => T): T {
    const { isProbing } = this;
    this.isProbing = true;
    try {
      return look();
    } finally {
      this.isProbing = isProbing;
    }
  }

  /** Each tick has its own budget of events, and so has each command, which takes no time. */
  advance(ticks = 1): void {
    this.now += ticks;
    this.eventsThisTick = 0;
  }

  get isAnythingDue(): boolean {
    return this.timelines[0].nextAt <= this.now || this.timelines[1].nextAt <= this.now;
  }

  landDue(): void {
    const { timelines } = this;
    if (!this.isAnythingDue) return;
    this.acting = 0;
    timelines[0].runDue(this);
    this.acting = 1;
    timelines[1].runDue(this);
    this.settle();
  }

  get hasQueuedWork(): boolean {
    return this.reactions.size + this.changes.size > 0;
  }

  /** Runs waves of reactions and changes until none is left. */
  settle(): void {
    const { reactions, changes } = this;
    while (reactions.size + changes.size > 0) {
      if (reactions.size > 0) this.drain(reactions);
      if (changes.size > 0) this.drain(changes);
    }
  }

  /** Counts work against the budget of this tick. */
  countEvents(count: number): void {
    this.eventsThisTick += count;
    const cap = EVENTS_PER_TICK + EVENTS_PER_TICK_PER_UNIT * this.units.length;
    if (this.eventsThisTick > cap) {
      throw new BattleError(
        `Tick ${this.now} has more than ${cap} events. Look for effects, abilities or surfaces that set each ` +
          `other off without end; the busiest were "${this.log.busiest().join('", "')}".`,
      );
    }
  }

  private drain(queue: FairQueue): void {
    this.countEvents(queue.size);
    queue.drain(this);
  }
}
