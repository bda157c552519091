import { Guildmaster } from '../abilities/guildmaster.js';
import { settleSides } from '../effects/charms.js';
import { wakeEffects } from '../effects/lifecycle.js';
import { hasStaleEffects, updateContinuousEffects } from '../effects/continuous.js';
import type { BattleInput } from '../input.js';
import { EventCode, TEAMS, type Stage, type Winner } from '../log/events.js';
import { updateGround, touchUnit } from '../surfaces/contact.js';
import type { Battle } from '../core/battle.js';
import { resolveDeaths } from './deaths.js';
import { opposite, SIDES, type Side } from '../core/fair-queue.js';
import { deploy } from './deploy.js';
import { refillCustomPools } from '../core/custom-pools.js';
import { TICKS_PER_SECOND, toTicks } from '../core/time.js';
import { On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { isDefeated, Waves } from './waves.js';

/** What both clocks do alike: they deploy the teams, count rounds, raise damage in overtime and find the winner. */
export abstract class Clock {
  readonly guildmasters: (Guildmaster | undefined)[];
  winner: Winner | undefined = undefined;
  /** The sum over all ticks of the units then alive. */
  unitTicks = 0;
  protected readonly overtimeTick: number;
  /** Of each team that still has some to come. */
  private waves: Waves[];

  constructor(
    readonly battle: Battle,
    readonly input: BattleInput,
  ) {
    deploy(battle, input);
    this.waves = SIDES.map((side) => new Waves(battle, side, input.teams[side])).filter(({ isOver }) => !isOver);
    this.guildmasters = SIDES.map((side) => {
      const { guildmasterId } = input.teams[side];
      return guildmasterId === undefined ? undefined : new Guildmaster(battle, side, guildmasterId, input.teams[side]);
    });
    this.overtimeTick = toTicks(battle.rules.settings.overtimeSeconds);
    this.resolve(false);
  }

  /** Where the battle is fought, as a client needs to know it. */
  abstract get stage(): Stage;

  surrender(side: Side): void {
    const { log } = this.battle;
    log.write(EventCode.surrender, log.name(TEAMS[side]));
    this.end(TEAMS[opposite(side)]);
  }

  protected scaleOvertimeDamage(): void {
    const { battle } = this;
    const seconds = (battle.now - this.overtimeTick) / TICKS_PER_SECOND;
    if (seconds === 0) battle.log.write(EventCode.overtime);
    battle.damageScale = 1 + seconds * battle.rules.settings.overtimeDamagePerSecond;
  }

  /** Fires the effects that are due on some units. */
  protected wake(units: readonly Unit[]): void {
    for (const unit of units) {
      this.battle.acting = unit.side;
      if (this.battle.now >= unit.wakeAt) wakeEffects(this.battle, unit);
    }
  }

  /** Sets off a trigger for the living units and objects of some sides. */
  protected announce(trigger: number, sides: readonly Side[] = SIDES): void {
    const { battle } = this;
    if ((battle.listens & trigger) === 0) return;
    battle.forEachBody((unit) => raise(battle, unit, trigger, unit), sides);
    battle.settle();
  }

  protected beginTurn(sides: readonly Side[]): void {
    const { battle } = this;
    const { ground } = battle;
    battle.forEachBody((unit) => {
      unit.moved = 0;
      refillCustomPools(battle, unit);
    }, sides);
    if (ground) {
      ground.age();
      battle.forEachBody((unit) => touchUnit(battle, ground, unit, true), sides);
      battle.settle();
    }
    this.announce(On.turn_start, sides);
  }

  /** In most ticks, nothing that `resolveAndCheckEnd` looks at has changed. */
  protected get hasUnresolved(): boolean {
    const { battle } = this;
    if (battle.healthChanged || battle.charmsChanged || battle.ground !== undefined) return true;
    return battle.now >= battle.rules.drawTick || this.waves.length > 0 || hasStaleEffects(battle);
  }

  /** Resolves all that is due, moves the charmed between the sides, and ends the battle if it is decided. */
  protected resolveAndCheckEnd(mayHaveMoved: boolean): void {
    const { battle } = this;
    do this.resolve(mayHaveMoved);
    while ((battle.charmsChanged && settleSides(battle)) || (this.waves.length > 0 && this.sendWaves()));
    const [a, b] = [isDefeated(battle, 0), isDefeated(battle, 1)];
    if (a || b) this.end(a && b ? 'draw' : a ? 'b' : 'a');
    else if (battle.now >= battle.rules.drawTick) this.end('draw');
  }

  /** Updates the ground, resolves deaths, and brings auras and passives up to date. */
  private resolve(mayHaveMoved: boolean): void {
    const { battle } = this;
    do {
      if (battle.ground) updateGround(battle, battle.ground, mayHaveMoved);
      resolveDeaths(battle);
      updateContinuousEffects(battle);
      // Surfaces can set each other off without anything passing through a queue.
      if (battle.ground?.drops.length) battle.countEvents(1);
    } while (battle.healthChanged || battle.ground?.drops.length);
    while (battle.arrivals.length > 0) battle.arrivals.pop()!.isArriving = false;
  }

  /** It returns whether any has arrived. */
  private sendWaves(): boolean {
    const { battle } = this;
    if (this.winner) return false;
    for (const waves of this.waves) waves.sendDue();
    if (!battle.hasQueuedWork) return false;
    this.waves = this.waves.filter(({ isOver }) => !isOver);
    battle.settle();
    return true;
  }

  private end(winner: Winner): void {
    if (this.winner) return;
    this.winner = winner;
    this.announce(On.battle_end);
    resolveDeaths(this.battle);
  }
}
