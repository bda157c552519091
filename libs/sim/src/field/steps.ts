import type { Battle } from '../core/battle.js';
import { opposite } from '../core/fair-queue.js';
import { answer, On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import type { Point } from '../core/geometry.js';
import { canSee } from '../targeting/sight.js';
import { isSolid } from './field.js';

/** In tactics, gives up a unit's cell. */
export function vacate({ field }: Battle, unit: Unit): void {
  if (field?.bodies[field.cellOf(unit)] === unit) field.bodies[field.cellOf(unit)] = undefined;
}

/** In tactics, puts a unit in a free cell. */
export function occupy(battle: Battle, unit: Unit, { x, y }: Point): void {
  vacate(battle, unit);
  unit.x = x;
  unit.y = y;
  battle.crowds[unit.side].follow(unit);
  battle.bodiesChanged = true;
  if (isSolid(unit)) battle.field!.bodies[battle.field!.cellOf(unit)] = unit;
}

/** Tells a unit, and the enemies that see it, that it has entered another cell. */
export function announceStep(battle: Battle, unit: Unit): void {
  unit.moved++;
  if ((battle.listens & (On.move | On.enemy_moved)) === 0 || unit.relic.object) return;
  raise(battle, unit, On.move, unit);
  if ((battle.listens & On.enemy_moved) === 0) return;
  const other = opposite(unit.side);
  const tell = (watcher: Unit) =>
    battle.react(watcher, () => canSee(battle, watcher, unit) && answer(battle, watcher, On.enemy_moved, unit, 0));
  const neutrals = battle.objects[unit.side].filter(({ isNeutral }) => isNeutral);
  for (const watchers of [battle.living[other], battle.objects[other], neutrals]) {
    for (const watcher of watchers) if (watcher.listens & On.enemy_moved) tell(watcher);
  }
}
