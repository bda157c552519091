import { pay, release } from '../abilities/activate.js';
import { launchAttack } from '../abilities/attack.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import { placeObject } from '../lifecycle/arrivals.js';
import { Battle } from '../core/battle.js';
import { Clock } from '../lifecycle/clock.js';
import type { BattleContext } from '../core/context.js';
import { opposite, type Side } from '../core/fair-queue.js';
import { regenerate } from '../core/pools.js';
import { setCustomPool } from '../core/custom-pools.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { On } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import { dropStance } from '../effects/stances.js';
import { markContinuousStale } from '../effects/continuous.js';
import { announceStep, occupy } from '../field/steps.js';
import type { BattleInput } from '../input.js';
import { EventCode, TEAMS, type Stage } from '../log/events.js';
import { Stat } from '../core/attributes.js';
import type { Rules } from '../compile/rules.js';
import { groundOf } from '../surfaces/ground.js';
import { BOARD } from './board.js';
import { fieldOf, gridOf, loggedGrid, marksOf } from './grid.js';
import { checkWalk } from './orders.js';

function setUp(rules: Rules, input: BattleInput, seed: string): Battle {
  const battle = new Battle(rules, seed, BOARD);
  battle.field = fieldOf(gridOf(rules, input.gridId));
  return battle;
}

/**
 * The tactics clock. A side's whole turn lies in one tick, and half a round passes before the other's, so whatever
 * counts seconds works unchanged. Its methods carry out orders that have passed their checks.
 */
export class TacticsBattle extends Clock {
  active: Side;
  round = 1;
  /** Called whenever all that an action or a tick set off is over. */
  onResolved: (() => void) | undefined = undefined;
  /** The AI's memory of who has left the fight. */
  readonly retreating = new Set<Unit>();
  private readonly first: Side;

  constructor(rules: Rules, input: BattleInput, seed: string) {
    super(setUp(rules, input, seed), input);
    const { battle } = this;
    this.active = this.first = battle.random() < 0.5 ? 0 : 1;
    const grid = gridOf(rules, input.gridId);
    battle.acting = 0;
    for (const cell of marksOf(grid)) {
      const { objectId, surfaceIds = [], magic = 'neutral' } = grid.legend[cell.mark] ?? {};
      for (const id of surfaceIds) groundOf(battle).create(battle.field!.cellOf(cell), id, magic);
      const isFree = !battle.field!.bodies[battle.field!.cellOf(cell)];
      if (objectId !== undefined && isFree) placeObject(battle, rules.relics.get(objectId), cell);
    }
    if (this.resolveAll()) this.openTurn();
  }

  get stage(): Stage {
    const grid = loggedGrid(gridOf(this.battle.rules, this.input.gridId));
    const arena = { width: grid.width, height: grid.height };
    return { clock: 'tactics', ticksPerSecond: TICKS_PER_SECOND, arena, grid };
  }

  /** Whether a unit may still act in this turn. */
  isReady(unit: Unit): boolean {
    return !this.winner && unit.alive && unit.side === this.active;
  }

  /** Walks until something stops the unit. Walking into a hidden body costs the step, and ends the walk. */
  walk(unit: Unit, path: readonly number[]): void {
    const { battle } = this;
    const field = battle.field!;
    for (const cell of path) {
      if (!this.isReady(unit) || checkWalk(battle, unit)) return;
      const to = field.pointOf(cell);
      const isFree = !field.bodies[cell];
      this.spend(unit, battle.rules.pools.movePoints);
      if (isFree) {
        occupy(battle, unit, to);
        battle.log.write(EventCode.step, unit.index, to.x, to.y);
        announceStep(battle, unit);
      }
      this.resolveAll();
      if (unit.x !== to.x || unit.y !== to.y) return;
    }
  }

  /** An action point buys a second of attacking, so attack speed scales the blow. */
  attack(unit: Unit, target: Unit): void {
    this.spend(unit, this.battle.rules.pools.actionPoints);
    launchAttack(this.battle, unit, target, unit.stats[Stat.attack_speed]);
    this.resolveAll();
  }

  cast(slot: AbilitySlot, context: BattleContext): void {
    this.battle.acting = slot.owner.side;
    pay(slot, context);
    release(slot, context);
    this.resolveAll();
  }

  useDoor(unit: Unit, door: Unit): void {
    const { battle } = this;
    this.spend(unit, battle.rules.pools.movePoints);
    if (!door.isOpen || !battle.field!.bodies[battle.field!.cellOf(door)]) {
      door.isOpen = !door.isOpen;
      occupy(battle, door, door);
      battle.log.write(EventCode.door, door.index, unit.index, +door.isOpen);
    }
    this.resolveAll();
  }

  endTurn(): void {
    const { battle } = this;
    this.announce(On.turn_end, [this.active]);
    this.active = opposite(this.active);
    if (this.active === this.first && this.resolveAll()) this.announce(On.round_end);
    for (let tick = 0; this.resolveAll() && tick < battle.rules.roundTicks / 2; tick++) {
      battle.advance();
      if (battle.now >= this.overtimeTick) this.scaleOvertimeDamage();
      this.unitTicks += battle.living[0].length + battle.living[1].length;
      for (const units of battle.living) this.wake(units);
      for (const objects of battle.objects) this.wake(objects);
    }
    if (this.winner) return;
    if (this.active === this.first) this.round++;
    this.openTurn();
  }

  /** Runs all queued and due work to its end. It returns whether the battle goes on. */
  resolveAll(): boolean {
    const { battle } = this;
    do {
      battle.settle();
      battle.landDue();
      const { bodiesChanged } = battle;
      battle.bodiesChanged = false;
      markContinuousStale(battle);
      this.resolveAndCheckEnd(bodiesChanged);
    } while (battle.isAnythingDue || battle.bodiesChanged);
    battle.advance(0);
    this.onResolved?.();
    return !this.winner;
  }

  private spend(unit: Unit, pool: number): void {
    const { battle } = this;
    battle.acting = unit.side;
    dropStance(battle, unit);
    battle.settle();
    battle.acting = unit.side;
    setCustomPool(battle, unit, pool, unit.pools[pool]!.value - 1);
  }

  private openTurn(): void {
    const { battle, active } = this;
    battle.log.write(EventCode.turn, this.round, battle.log.name(TEAMS[active]));
    if (active === this.first) this.announce(On.round_start);
    battle.acting = active;
    for (const unit of battle.living[active]) regenerate(battle, unit, battle.rules.roundTicks / TICKS_PER_SECOND);
    this.beginTurn([active]);
    this.resolveAll();
  }
}
