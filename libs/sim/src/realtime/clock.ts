import type { BattleCommand } from '#content';
import type { Aim } from '../abilities/aim.js';
import { Battle } from '../core/battle.js';
import { Clock } from '../lifecycle/clock.js';
import { sideOf, SIDES } from '../core/fair-queue.js';
import { regenerate } from '../core/pools.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { On } from '../core/triggers.js';
import { markContinuousStale } from '../effects/continuous.js';
import type { BattleInput } from '../input.js';
import type { Stage } from '../log/events.js';
import type { Rules } from '../compile/rules.js';
import { ARENA } from './arena.js';
import { decide } from './decide.js';
import { Fighter, STRIDE_TICKS } from './fighter.js';
import { endStride, moveAll } from './movement.js';
import { separate } from './separation.js';

/** How often a guildmaster looks at its spells' conditions. It divides a second. */
const SPELL_CHECK_TICKS = 15;

/** How often auras and passives look at what changes by itself, such as distance and time. */
const CONTINUOUS_TICKS = 6;

/** The real-time clock: it drives a battle one tick at a time. */
export class RealtimeBattle extends Clock {
  /** Commands still to come, the next one last. */
  readonly commands: (BattleCommand & Aim)[];
  /** By unit number. */
  private readonly roster: (Fighter | undefined)[] = [];
  /** The living, side by side in the order of `Battle.living`. */
  private fighters: Fighter[] = [];
  /** The same, in the order that separation keeps. */
  private readonly bodies: Fighter[] = [];
  private nextRoundAt: number;
  /** Whether anyone moved in the stride before, and so may have a stop to log. */
  private hadBodiesChanged = false;

  constructor(rules: Rules, input: BattleInput, seed: string) {
    super(new Battle(rules, seed, ARENA), input);
    this.commands = input.commands.toReversed();
    this.nextRoundAt = 0;
    this.beginRound();
    this.resolveAndCheckEnd(true);
    this.rebuildFighters();
  }

  get stage(): Stage {
    const { arenaWidth: width, arenaHeight: height } = this.battle.rules.settings;
    return { clock: 'realtime', ticksPerSecond: TICKS_PER_SECOND, arena: { width, height } };
  }

  /** Queues a command, after any that are there for the same tick. One for a past tick runs in the next. */
  command(command: BattleCommand & Aim): void {
    this.commands.splice(this.commands.findLastIndex(({ tick }) => tick > command.tick) + 1, 0, command);
  }

  /** Everyone decides from the same state; results apply; blows land; bodies move; deaths are resolved. */
  step(): void {
    const { battle, fighters } = this;
    battle.advance();
    const { now } = battle;
    const isStride = now % STRIDE_TICKS === 0;
    if (battle.now >= this.overtimeTick) this.scaleOvertimeDamage();
    this.unitTicks += fighters.length;

    for (let index = 0; index < fighters.length; index++) {
      const fighter = fighters[index]!;
      if (now >= fighter.idleUntil || now >= fighter.unit.wakeAt) decide(battle, fighter);
    }
    if (battle.hasObjects) for (const objects of battle.objects) this.wake(objects);
    if (this.commands.length > 0) this.runCommands();
    if (battle.now % SPELL_CHECK_TICKS === 0) this.castSpellsAndRegenerate();
    battle.settle();
    battle.landDue();

    if (battle.isAnyoneMoving) moveAll(battle, fighters);
    if (isStride && (battle.bodiesChanged || this.hadBodiesChanged)) this.endStrides();
    if (battle.now === this.nextRoundAt) this.beginRound();
    if (battle.now % CONTINUOUS_TICKS === 0) markContinuousStale(battle);
    if (this.hasUnresolved) this.resolveAndCheckEnd(isStride);
    if (battle.rosterChanged) this.rebuildFighters();
  }

  private endStrides(): void {
    const { battle, fighters } = this;
    this.hadBodiesChanged = battle.bodiesChanged;
    if (battle.bodiesChanged) separate(battle, this.bodies);
    for (let index = 0; index < fighters.length; index++) endStride(battle, fighters[index]!);
    battle.settle();
  }

  /** In real time, a round is one turn of everyone's. */
  private beginRound(): void {
    if (this.nextRoundAt > 0) {
      this.announce(On.turn_end);
      this.announce(On.round_end);
    }
    this.nextRoundAt += this.battle.rules.roundTicks;
    this.announce(On.round_start);
    this.beginTurn(SIDES);
  }

  private runCommands(): void {
    const { battle, commands } = this;
    while (commands.length > 0 && commands.at(-1)!.tick <= battle.now) {
      const command = commands.pop()!;
      battle.acting = sideOf(command.team);
      this.guildmasters[battle.acting]?.command(command.abilityId, command);
    }
  }

  private castSpellsAndRegenerate(): void {
    const { battle } = this;
    for (const guildmaster of this.guildmasters) {
      if (!guildmaster || this.input.teams[guildmaster.unit.side].manualSpells) continue;
      battle.acting = guildmaster.unit.side;
      guildmaster.castOnConditions();
    }
    if (battle.now % TICKS_PER_SECOND !== 0) return;
    for (const { unit } of this.fighters) {
      battle.acting = unit.side;
      regenerate(battle, unit);
    }
  }

  private rebuildFighters(): void {
    const { battle, roster, bodies } = this;
    battle.rosterChanged = false;
    let kept = 0;
    for (const body of bodies) if (body.unit.alive && body.revivals === body.unit.revivals) bodies[kept++] = body;
    while (bodies.length > kept) bodies.pop();
    const fighters: Fighter[] = [];
    for (const units of battle.living) {
      for (const unit of units) {
        let fighter = roster[unit.index];
        if (fighter?.revivals !== unit.revivals)
          bodies.push((fighter = roster[unit.index] = new Fighter(unit, battle.now)));
        if (fighter.target && !fighter.target.alive) fighter.idleUntil = 0;
        fighters.push(fighter);
      }
    }
    this.fighters = fighters;
  }
}
