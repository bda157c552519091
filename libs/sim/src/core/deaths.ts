import { vacate } from '../field/steps.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../rules/attributes.js';
import type { Battle } from './battle.js';
import { On, raise } from './triggers.js';
import type { Unit } from './unit.js';

function bury(battle: Battle, dead: readonly Unit[]): void {
  for (const unit of dead) {
    unit.alive = false;
    unit.health = 0;
    const objects = battle.objects[unit.side];
    if (unit.relic.object) objects.splice(objects.indexOf(unit), 1);
    else battle.crowds[unit.side].remove(unit);
    vacate(battle, unit);
  }
  for (const unit of dead) {
    const killer = unit.lastAttacker ?? unit;
    battle.acting = unit.side;
    battle.log.write(EventCode.death, unit.index, killer.index);
    raise(battle, unit, On.death, killer);
    if (unit.relic.object) continue;
    if (killer !== unit) raise(battle, killer, On.kill, unit);
    for (const ally of battle.living[unit.side]) {
      raise(battle, ally, On.ally_died, unit);
      // The dead may have held a charm.
      if (ally.side !== ally.team) battle.charmsChanged = true;
    }
  }
  battle.settle();
}

function sift(units: readonly Unit[], dead: Unit[] | undefined): Unit[] | undefined {
  for (const unit of units) {
    if (unit.health <= 0) (dead ??= []).push(unit);
    else if (unit.health > unit.stats[Stat.max_health]!) unit.health = unit.stats[Stat.max_health]!;
  }
  return dead;
}

/** Brings health back within bounds. All who have none die together, and so do any whom their deaths kill. */
export function judgeDeaths(battle: Battle): void {
  while (battle.healthChanged) {
    battle.healthChanged = false;
    const { living, objects } = battle;
    let dead = sift(living[1], sift(living[0], undefined));
    if (battle.hasObjects) dead = sift(objects[1], sift(objects[0], dead));
    if (dead) bury(battle, dead);
  }
}
