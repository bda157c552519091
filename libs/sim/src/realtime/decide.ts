import { launchAttack } from '../abilities/attack.js';
import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import { wakeEffects } from '../effects/lifecycle.js';
import { Stat } from '../core/attributes.js';
import { wantsToRetreat } from '../rules/profiles.js';
import { chooseAttackTarget } from '../targeting/choose-target.js';
import { isWithin } from '../core/geometry.js';
import { beginCast, continueCast } from './casting.js';
import { STRIDE_TICKS, type Fighter } from './fighter.js';
import { steer } from './steering.js';

function think(battle: Battle, fighter: Fighter): void {
  const { unit } = fighter;
  const range = unit.stats[Stat.attack_range]!;
  const held = fighter.target !== undefined && isWithin(unit, fighter.target, range) ? fighter.target : undefined;
  const target = chooseAttackTarget(battle, unit, held);
  fighter.target = target;
  fighter.isEngaged = target !== undefined && (target === held || isWithin(unit, target, range));
  fighter.isRetreating = wantsToRetreat(battle, unit, unit.profile, fighter.isRetreating);
  beginCast(battle, fighter);
  if (fighter.cast || unit.flags & Flag.cannotMove) fighter.isWalking = false;
  else steer(battle, fighter);
}

function attack(battle: Battle, fighter: Fighter): void {
  const { unit, target } = fighter;
  if (fighter.cast || unit.flags & Flag.cannotAttack || (fighter.isWalking && !unit.form.attack.whileMoving)) return;
  const speed = unit.stats[Stat.attack_speed]!;
  if (speed <= 0 || !unit.form.attack.pipeline || !isWithin(unit, target!, unit.stats[Stat.attack_range]!)) return;
  const from = fighter.attackAt > battle.now - 1 ? fighter.attackAt : battle.now;
  fighter.attackAt = from + TICKS_PER_SECOND / speed;
  launchAttack(battle, unit, target!);
}

function act(battle: Battle, fighter: Fighter): void {
  const { unit, target } = fighter;
  const { now } = battle;
  if (now >= unit.wakeAt) wakeEffects(battle, unit);
  const isDue = now >= fighter.thinkAt;
  if (isDue) fighter.thinkAt += STRIDE_TICKS;
  if (fighter.cast) return continueCast(battle, fighter);
  if (isDue || (target !== undefined && !target.alive)) think(battle, fighter);
  if (fighter.isEngaged && now >= fighter.attackAt) attack(battle, fighter);
}

/** One unit's reaction to the start of a tick. */
export function decide(battle: Battle, fighter: Fighter): void {
  battle.acting = fighter.unit.side;
  act(battle, fighter);
  const { thinkAt, attackAt, target } = fighter;
  // An interrupted cast, or one at the dead, may leave it with a target that is gone.
  if (fighter.cast || (target !== undefined && !target.alive)) fighter.idleUntil = 0;
  else fighter.idleUntil = fighter.isEngaged && attackAt < thinkAt ? Math.ceil(attackAt) | 0 : thinkAt;
}
