import { logEffect } from '../effects/effect.js';
import { endEffect, refresh } from '../effects/lifecycle.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import type { Battle } from '../core/battle.js';
import { isCorpse, type Unit } from '../core/unit.js';

export interface Revival {
  source: Unit;
  cause: string;
  healthShare: number;
}

/** A reader of the log dropped all of a unit's effects at its death, and is told again of those that it keeps. */
function restoreEffects(battle: Battle, unit: Unit): void {
  const { log } = battle;
  for (const effect of unit.effects) {
    logEffect(battle, effect);
    if (effect.shield <= 0) continue;
    log.write(EventCode.shield, unit.index, effect.source.index, log.name(effect.rule.id), hundredths(effect.shield));
  }
  unit.flags = 0;
  refresh(battle, unit);
}

/** A change. */
function restoreToLife(battle: Battle, unit: Unit, { source, cause, healthShare }: Revival): void {
  const { log, space } = battle;
  const spot = space.roomAt(battle, unit, unit);
  if (!spot) return;
  unit.alive = true;
  for (const effect of unit.effects.slice()) {
    if (!effect.isPassive || effect.endsAt <= battle.now) endEffect(battle, effect, 'spent');
  }
  unit.revivals++;
  unit.executioner = unit.lastAttacker = undefined;
  unit.flightTicks = 0;
  unit.touchedCell = -1;
  unit.health = unit.maxHealth * healthShare;
  unit.isArriving = true;
  space.put(battle, unit, spot);
  battle.crowds[unit.side].add(unit);
  battle.arrivals.push(unit);
  battle.rosterChanged = true;
  battle.noteHealth(unit);
  const fields = [unit.x, unit.y, unit.health].map(hundredths);
  log.write(EventCode.revive, unit.index, source.index, log.name(cause), ...fields);
  restoreEffects(battle, unit);
}

/** A change that brings a dead unit back, now or so many ticks from now. */
export function revive(battle: Battle, unit: Unit, revival: Revival, delayTicks: number): void {
  if (!isCorpse(unit)) return;
  if (delayTicks === 0) return restoreToLife(battle, unit, revival);
  const team = battle.teams[unit.team];
  unit.isReviving = true;
  team.reviving++;
  battle.after(delayTicks, () =>
    battle.change(unit, () => {
      unit.isReviving = false;
      team.reviving--;
      // If it cannot rise after all, its team may have lost.
      battle.healthChanged = true;
      if (isCorpse(unit)) restoreToLife(battle, unit, revival);
    }),
  );
}
