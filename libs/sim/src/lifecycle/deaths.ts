import { withdrawAuras } from '../effects/auras.js';
import { vacate } from '../field/steps.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { On, raise } from '../core/triggers.js';
import type { Unit } from '../core/unit.js';

function announceDeath(battle: Battle, unit: Unit, overkill: number): void {
  const { log } = battle;
  if (unit.isDismissed) return log.write(EventCode.dismiss, unit.index);
  const killer = unit.executioner ?? unit.lastAttacker ?? unit;
  if (overkill > 0) log.write(EventCode.overkill, unit.index, overkill);
  log.write(EventCode.death, unit.index, killer.index);
  raise(battle, unit, On.death, killer);
  if (unit.relic.object) return;
  if (killer !== unit) raise(battle, killer, On.kill, unit);
  for (const ally of battle.living[unit.side]) raise(battle, ally, On.ally_died, unit);
}

function removeDead(battle: Battle, dead: readonly Unit[]): void {
  const overkills = dead.map((unit) => hundredths(-unit.health));
  for (const unit of dead) {
    unit.alive = false;
    unit.health = 0;
    battle.noteChange(unit);
    const objects = battle.objects[unit.side];
    if (unit.relic.object) objects.splice(objects.indexOf(unit), 1);
    else battle.crowds[unit.side].remove(unit);
    vacate(battle, unit);
  }
  battle.hasDead = battle.rosterChanged = true;
  // The dead may have held a charm.
  if (battle.flags & Flag.charmed) battle.charmsChanged = true;
  dead.forEach((unit, place) => {
    battle.acting = unit.side;
    announceDeath(battle, unit, overkills[place]!);
    if (unit.flags & Flag.hasAura) for (const effect of unit.effects) withdrawAuras(battle, effect);
  });
  battle.settle();
}

function collectDead(battle: Battle, units: readonly Unit[], dead: Unit[] | undefined): Unit[] | undefined {
  for (const unit of units) {
    if (unit.health <= 0) (dead ??= []).push(unit);
    else if (unit.health > unit.maxHealth) {
      unit.health = unit.maxHealth;
      battle.crowds[unit.side].noteHealth(unit);
    }
  }
  return dead;
}

/** Brings health back within bounds. All who have none die together, and so do any whom their deaths kill. */
export function resolveDeaths(battle: Battle): void {
  while (battle.healthChanged) {
    battle.healthChanged = false;
    if (!battle.isHealthOutOfBounds) return;
    battle.isHealthOutOfBounds = false;
    const { living, objects } = battle;
    let dead = collectDead(battle, living[1], collectDead(battle, living[0], undefined));
    if (battle.hasObjects) dead = collectDead(battle, objects[1], collectDead(battle, objects[0], dead));
    if (dead) removeDead(battle, dead);
  }
}
