import type { Battle } from '../core/battle.js';
import { TICKS_PER_SECOND } from '../core/time.js';
import type { Unit } from '../core/unit.js';
import { Stat } from '../core/attributes.js';
import { SAFE_GAP } from '../rules/profiles.js';
import { distance, forward, gap } from '../core/geometry.js';
import { STRIDE_TICKS, type Fighter } from './fighter.js';

/** Walks toward a unit, but not into it, or with a sign of -1 away from it. */
function walk(fighter: Fighter, other: Unit, sign: 1 | -1): void {
  const { unit } = fighter;
  const away = distance(unit, other);
  const speed = unit.stats[Stat.move_speed]! / TICKS_PER_SECOND;
  const step = sign < 0 ? -speed : Math.min(speed, (away - (unit.radius + other.radius)) / STRIDE_TICKS);
  fighter.vx = away > 0 ? ((other.x - unit.x) / away) * step : forward(unit) * step;
  fighter.vy = away > 0 ? ((other.y - unit.y) / away) * step : 0;
  fighter.isWalking = step !== 0;
}

function enemyToAvoid(battle: Battle, fighter: Fighter): Unit | undefined {
  const { unit, isRetreating } = fighter;
  const { kite } = unit.profile;
  if (!isRetreating && !kite) return undefined;
  const band = isRetreating || !kite ? SAFE_GAP : fighter.isKiting ? kite.max : kite.min;
  const enemy = battle.rules.nearestEnemy.pick(battle, unit, band);
  fighter.isKiting = enemy !== undefined && gap(unit, enemy) < band;
  // One that cannot shoot on the move stops for each shot.
  const stopsToShoot = !isRetreating && !unit.form.attack.whileMoving && battle.now + STRIDE_TICKS > fighter.attackAt;
  return fighter.isKiting && !stopsToShoot ? enemy : undefined;
}

/** Decides where a unit walks until it next thinks. */
export function steer(battle: Battle, fighter: Fighter): void {
  const threat = enemyToAvoid(battle, fighter);
  if (threat) walk(fighter, threat, -1);
  else if (fighter.target && !fighter.isEngaged && !fighter.isRetreating) walk(fighter, fighter.target, 1);
  else fighter.isWalking = false;
  if (fighter.isWalking) battle.isAnyoneMoving = true;
}
