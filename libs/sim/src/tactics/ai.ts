import { canAfford, checkActivation, chooseTarget } from '../abilities/checks.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import { isWorthCasting } from '../abilities/worth.js';
import { BattleContext } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import { SAFE_GAP, wantsToRetreat } from '../rules/profiles.js';
import { chooseAttackTarget } from '../targeting/choose-target.js';
import { approach, knownEnemies, reachesFrom, withdraw } from './ai-moves.js';
import type { TacticsBattle } from './clock.js';
import { checkAttack, checkWalk } from './orders.js';

/** Costs do not stop an ability that is free or refunds itself. */
const MAX_ACTIONS = 16;

/** One unit's turn under the AI. It follows the same profile as in real time. */
class AiTurn {
  private readonly used = new Set<AbilitySlot>();
  private hasMoved = false;

  constructor(
    private readonly clock: TacticsBattle,
    private readonly unit: Unit,
  ) {}

  /** Takes the next action, and returns whether there was one. */
  act(): boolean {
    const { clock, unit } = this;
    const { battle } = clock;
    const { profile } = unit;
    const isRetreating = wantsToRetreat(battle, unit, profile, clock.retreating.has(unit));
    clock.retreating[isRetreating ? 'add' : 'delete'](unit);
    const target = chooseAttackTarget(battle, unit);
    const isEngaged = target !== undefined && reachesFrom(clock, unit, unit, target);
    const mayMove = !this.hasMoved && !checkWalk(battle, unit);
    const nearest = battle.rules.nearestEnemy.pick(battle, unit);
    const enemy = target && target.side !== unit.side ? target : nearest;
    const canAct = isEngaged || isRetreating || !mayMove;

    if (this.cast(enemy, isEngaged || isRetreating, canAct)) return true;
    const victim = (canAct ? [target, nearest] : []).find((it) => !checkAttack(battle, unit, it));
    if (victim) {
      clock.attack(unit, victim);
      return true;
    }
    if (!mayMove) return false;
    this.hasMoved = true;
    const { kite } = profile;
    if (isRetreating) withdraw(clock, unit, SAFE_GAP);
    else if (!isEngaged || battle.ground?.isHarmful(battle.field!.cellOf(unit)))
      approach(clock, unit, target ? [target] : knownEnemies(clock, unit));
    else if (kite && battle.rules.nearestEnemy.pick(battle, unit, kite.min)) withdraw(clock, unit, kite.max, target);
    return true;
  }

  /** Casts the first ability that is worth it. Those on itself wait until it stands where it will stay. */
  private cast(enemy: Unit | undefined, isFighting: boolean, hasArrived: boolean): boolean {
    const { clock, unit } = this;
    const { battle } = clock;
    for (const slot of unit.abilities) {
      const { rule } = slot;
      battle.rules.inspector?.consider(battle, slot, { fallback: enemy, isFighting });
      if (rule.trigger !== 0 || battle.now < slot.readyAt || !canAfford(battle, slot)) continue;
      if ((rule.activation === 'self' && !hasArrived) || (this.used.has(slot) && rule.kind !== 'attack')) continue;
      const target = chooseTarget(battle, slot, enemy);
      const context = target && new BattleContext(battle, unit, target);
      if (!context || checkActivation(battle, slot, context)) continue;
      if (!isWorthCasting(slot, context, unit.profile, isFighting)) continue;
      this.used.add(slot);
      clock.cast(slot, context);
      return true;
    }
    return false;
  }
}

/** Plays the active side's turn to its end. */
export function playAiTurn(clock: TacticsBattle): void {
  const { battle, active } = clock;
  battle.acting = active;
  clock.guildmasters[active]?.castOnConditions();
  clock.resolveAll();
  for (const unit of battle.living[active].slice()) {
    const plan = new AiTurn(clock, unit);
    for (let count = 0; count < MAX_ACTIONS && clock.isReady(unit) && plan.act();) count++;
  }
  if (!clock.winner) clock.endTurn();
}
