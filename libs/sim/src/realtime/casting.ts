import { pay, release } from '../abilities/activate.js';
import { canAfford, checkActivation, checkOwner, chooseTarget, isTargetable } from '../abilities/checks.js';
import { interrupt } from '../abilities/stages.js';
import { isWorthCasting } from '../abilities/worth.js';
import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import { EventCode } from '../log/events.js';
import type { Fighter } from './fighter.js';

/** A healer's target is an ally, but its abilities are aimed at an enemy by default. */
const enemyOf = (battle: Battle, { unit, target }: Fighter) =>
  target?.side === unit.side ? battle.rules.nearestEnemy.pick(battle, unit) : target;

const isFighting = (fighter: Fighter) => fighter.isEngaged || fighter.isRetreating;

/** Begins the first of a unit's abilities that can be cast and is worth it. */
export function beginCast(battle: Battle, fighter: Fighter): void {
  const { unit } = fighter;
  const { abilities } = unit;
  const { inspector } = battle.rules;
  for (let place = 0; place < abilities.length; place++) {
    const slot = abilities[place]!;
    const { rule } = slot;
    inspector?.consider(battle, slot, { fallback: enemyOf(battle, fighter), isFighting: isFighting(fighter) });
    // The checklist would refuse these too, but only after a search for a target.
    if (battle.now < slot.readyAt || rule.trigger !== 0 || !canAfford(battle, slot)) continue;
    const target = chooseTarget(battle, slot, rule.picker ? undefined : enemyOf(battle, fighter));
    if (!target) continue;
    const context = new BattleContext(battle, unit, target);
    if (checkActivation(battle, slot, context)) continue;
    if (!isWorthCasting(slot, context, unit.profile, isFighting(fighter))) continue;

    pay(slot, context);
    if (rule.castTicks === 0) return release(slot, context);
    fighter.cast = { slot, context, endsAt: battle.now + rule.castTicks };
    battle.log.write(EventCode.cast_start, unit.index, battle.log.name(rule.id), target.index, rule.castTicks);
    return;
  }
}

/** Completes a cast when its time is up, or drops it; its cost stays spent. */
export function continueCast(battle: Battle, fighter: Fighter): void {
  const { slot, context, endsAt } = fighter.cast!;
  const failed =
    checkOwner(slot) ?? (slot.rule.activation === 'target' && !isTargetable(slot, context.aim) ? 'target' : undefined);
  if (!failed && battle.now < endsAt) return;
  fighter.cast = undefined;
  if (failed) interrupt(slot, context, failed);
  else release(slot, context);
}
