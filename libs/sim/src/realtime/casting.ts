import { pay, release } from '../abilities/activate.js';
import { canAfford, checkActivation, checkOwner, chooseTarget } from '../abilities/checks.js';
import type { AbilitySlot } from '../abilities/slot.js';
import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import { healthShare } from '../core/stats.js';
import { EventCode } from '../log/events.js';
import { unitsOf } from '../targeting/zones.js';
import type { Fighter } from './fighter.js';

/** Nobody casts into an empty zone, nor on itself before the fight has reached it. */
function isWorthCasting({ unit, profile, isEngaged, isRetreating }: Fighter, { rule }: AbilitySlot, cue: Cue): boolean {
  if (!rule.area) return rule.activation !== 'self' || isEngaged || isRetreating || rule.useCondition !== undefined;
  const { holdCast } = profile;
  const isHolding = holdCast !== undefined && healthShare(unit) >= holdCast.panicBelow;
  const wanted = isHolding ? Math.min(holdCast.targets, unitsOf(cue.battle, unit, rule.entry.zone!.affects).length) : 1;
  return rule.area(cue).length >= wanted;
}

/** Begins the first of a unit's abilities that can be cast and is worth it. */
export function beginCast(battle: Battle, fighter: Fighter): void {
  const { unit } = fighter;
  for (const slot of unit.abilities) {
    const { rule } = slot;
    // The checklist would refuse these too, but only after a search for a target.
    if (battle.now < slot.readyAt || rule.trigger !== 0 || !canAfford(slot)) continue;
    const enemy = fighter.target?.side === unit.side ? battle.rules.nearestEnemy.pick(battle, unit) : fighter.target;
    const target = chooseTarget(battle, slot, enemy);
    if (!target) continue;
    const cue = new Cue(battle, unit, target);
    if (checkActivation(battle, slot, cue) || !isWorthCasting(fighter, slot, cue)) continue;

    pay(slot, cue);
    if (rule.castTicks === 0) return release(slot, cue);
    fighter.cast = { slot, cue, endsAt: battle.now + rule.castTicks };
    battle.log.write(EventCode.cast_start, unit.index, battle.log.name(rule.id), target.index, rule.castTicks);
    return;
  }
}

/** Completes a cast when its time is up, or drops it; its cost stays spent. */
export function continueCast(battle: Battle, fighter: Fighter): void {
  const { slot, cue, endsAt } = fighter.cast!;
  const failed = checkOwner(slot) ?? (slot.rule.activation === 'target' && !cue.aim.alive ? 'target' : undefined);
  if (!failed && battle.now < endsAt) return;
  fighter.cast = undefined;
  const { log } = battle;
  if (failed) log.write(EventCode.interrupt, slot.owner.index, log.name(slot.rule.id), log.name(failed));
  else release(slot, cue);
}
