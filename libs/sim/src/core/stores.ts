import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import type { Battle } from './battle.js';
import { Cue } from './cue.js';
import type { Unit } from './unit.js';

/** A change that sets one of the pack's pools, within its bounds. */
export function setStore(battle: Battle, unit: Unit, place: number, wanted: number, max?: number): void {
  const store = unit.pools[place];
  if (!store) return;
  max ??= store.max;
  const value = Math.max(0, Math.min(wanted, max));
  if (value === store.value && max === store.max) return;
  store.value = value;
  store.max = max;
  const { log, rules } = battle;
  log.write(EventCode.pool, unit.index, log.name(rules.pools.all[place]!.id), hundredths(value), hundredths(max));
}

/** A change that derives the maximum of each pool afresh, and clamps it. */
export function fitStores(battle: Battle, unit: Unit): void {
  for (let place = 0; place < unit.pools.length; place++) {
    const max = battle.rules.pools.all[place]!.max(new Cue(battle, unit, unit));
    setStore(battle, unit, place, unit.pools[place]!.value, Math.max(0, max));
  }
}

/** A change that gives a unit its pools. */
export function openStores(battle: Battle, unit: Unit): void {
  const { all, areUsedInRealTime } = battle.rules.pools;
  if (!battle.space.chargesForTurns && !areUsedInRealTime) return;
  unit.pools = all.map(() => ({ value: 0, max: 0, pledged: 0 }));
  const cue = new Cue(battle, unit, unit);
  all.forEach(({ max, start = max }, place) => setStore(battle, unit, place, start(cue), Math.max(0, max(cue))));
}

/** A change, after which a unit first acts in its side's next turn. */
export function drainTurnPools(battle: Battle, unit: Unit): void {
  const { actionPoints, movePoints } = battle.rules.pools;
  if (battle.space.chargesForTurns) for (const place of [actionPoints, movePoints]) setStore(battle, unit, place, 0);
}

/** A change. */
export function refillStores(battle: Battle, unit: Unit): void {
  fitStores(battle, unit);
  for (let place = 0; place < unit.pools.length; place++) {
    if (battle.rules.pools.all[place]!.refills) setStore(battle, unit, place, Infinity);
  }
}
