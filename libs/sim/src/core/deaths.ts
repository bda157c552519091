import { EventCode } from '../log/events.js';
import { Stat } from '../rules/attributes.js';
import type { Battle } from './battle.js';
import { On, raise } from './triggers.js';
import type { Unit } from './unit.js';

function bury(battle: Battle, dead: readonly Unit[]): void {
  for (const unit of dead) {
    unit.alive = false;
    unit.health = 0;
    const team = battle.living[unit.side];
    team.splice(team.indexOf(unit), 1);
  }
  for (const unit of dead) {
    const killer = unit.lastAttacker ?? unit;
    battle.acting = unit.side;
    battle.log.write(EventCode.death, unit.index, killer.index);
    raise(battle, unit, On.death, killer);
    if (killer !== unit) raise(battle, killer, On.kill, unit);
    for (const ally of battle.living[unit.side]) raise(battle, ally, On.ally_died, unit);
  }
  battle.settle();
}

/** Brings health back within bounds. All who have none die together, and so do any whom their deaths kill. */
export function judgeDeaths(battle: Battle): void {
  while (battle.healthChanged) {
    battle.healthChanged = false;
    let dead: Unit[] | undefined;
    for (const team of battle.living) {
      for (const unit of team) {
        if (unit.health <= 0) (dead ??= []).push(unit);
        else if (unit.health > unit.stats[Stat.max_health]!) unit.health = unit.stats[Stat.max_health]!;
      }
    }
    if (dead) bury(battle, dead);
  }
}
