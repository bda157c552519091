import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import type { Battle } from './battle.js';
import { BattleContext } from './context.js';
import type { Unit } from './unit.js';

/** A change that sets one of the pack's pools, within its bounds. */
export function setCustomPool(battle: Battle, unit: Unit, place: number, wanted: number, max?: number): void {
  const pool = unit.pools[place];
  if (!pool) return;
  max ??= pool.max;
  const value = Math.max(0, Math.min(wanted, max));
  if (value === pool.value && max === pool.max) return;
  pool.value = value;
  pool.max = max;
  const { log, rules } = battle;
  log.write(EventCode.pool, unit.index, log.name(rules.pools.all[place]!.id), hundredths(value), hundredths(max));
}

/** A change that derives the maximum of each pool afresh, and clamps it. */
export function clampCustomPools(battle: Battle, unit: Unit): void {
  for (let place = 0; place < unit.pools.length; place++) {
    const max = battle.rules.pools.all[place]!.max(new BattleContext(battle, unit, unit));
    setCustomPool(battle, unit, place, unit.pools[place]!.value, Math.max(0, max));
  }
}

/** A change that gives a unit its pools. */
export function createCustomPools(battle: Battle, unit: Unit): void {
  const { all, areUsedInRealTime } = battle.rules.pools;
  if (!battle.space.chargesForTurns && !areUsedInRealTime) return;
  unit.pools = all.map(() => ({ value: 0, max: 0, reserved: 0 }));
  const context = new BattleContext(battle, unit, unit);
  all.forEach(({ max, start = max }, place) =>
    setCustomPool(battle, unit, place, start(context), Math.max(0, max(context))),
  );
}

/** A change, after which a unit first acts in its side's next turn. */
export function drainTurnPools(battle: Battle, unit: Unit): void {
  const { actionPoints, movePoints } = battle.rules.pools;
  if (battle.space.chargesForTurns)
    for (const place of [actionPoints, movePoints]) setCustomPool(battle, unit, place, 0);
}

/** A change. */
export function refillCustomPools(battle: Battle, unit: Unit): void {
  clampCustomPools(battle, unit);
  for (let place = 0; place < unit.pools.length; place++) {
    if (battle.rules.pools.all[place]!.refills) setCustomPool(battle, unit, place, Infinity);
  }
}
