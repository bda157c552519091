import type { Battle } from '../core/battle.js';
import { opposite } from '../core/fair-queue.js';
import { answer, On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';
import type { Point } from '../targeting/geometry.js';
import { canSee } from '../targeting/sight.js';
import { isSolid } from './field.js';

/** In tactics, gives up a unit's cell. */
export function vacate({ field }: Battle, unit: Unit): void {
  if (field?.bodies.get(field.cellOf(unit)) === unit) field.bodies.delete(field.cellOf(unit));
}

/** In tactics, puts a unit in a free cell. */
export function occupy(battle: Battle, unit: Unit, { x, y }: Point): void {
  vacate(battle, unit);
  unit.x = x;
  unit.y = y;
  battle.stirred = true;
  if (isSolid(unit)) battle.field!.bodies.set(battle.field!.cellOf(unit), unit);
}

/** Tells a unit, and the enemies that see it, that it has entered another cell. */
export function announceStep(battle: Battle, unit: Unit): void {
  unit.moved++;
  if ((battle.listens & (On.move | On.enemy_moved)) === 0 || unit.relic.object) return;
  raise(battle, unit, On.move, unit);
  const other = opposite(unit.side);
  const neutrals = battle.objects[unit.side].filter(({ isNeutral }) => isNeutral);
  for (const watcher of [...battle.living[other], ...battle.objects[other], ...neutrals]) {
    if (!(watcher.listens & On.enemy_moved)) continue;
    battle.react(watcher, () => canSee(battle, watcher, unit) && answer(battle, watcher, On.enemy_moved, unit, 0));
  }
}
