// What happens when an effect lands on a unit that has it already.
import type { Battle } from '../core/battle.js';
import type { ActiveEffect, Strength } from './effect.js';
import { payRemainder } from './timers.js';
import { compareStrength, restack } from './values.js';

const strengthOf = ({ source, values, origin, endsAt }: Strength): Strength => ({ source, values, origin, endsAt });

function adopt(effect: ActiveEffect, { source, values, origin }: Strength): void {
  effect.source = source;
  effect.values = values;
  effect.origin = origin;
}

/** Keeps a weaker copy for when the stronger ends. One that another both outlasts and matches would never count. */
function keepInReserve(effect: ActiveEffect, weaker: Strength): void {
  const covers = (a: Strength, b: Strength) =>
    a.endsAt >= b.endsAt && compareStrength(effect.rule, a.values, b.values) >= 0;
  const { reserves = [] } = effect;
  if (weaker.endsAt <= effect.endsAt || reserves.some((other) => covers(other, weaker))) return;
  effect.reserves = [...reserves.filter((other) => !covers(weaker, other)), weaker];
}

/** Each copy lasts for its own time, and the strongest counts. */
function renew(battle: Battle, effect: ActiveEffect, incoming: Strength): void {
  const lead = compareStrength(effect.rule, incoming.values, effect.values);
  if (lead < 0) return keepInReserve(effect, strengthOf(incoming));
  const before = strengthOf(effect);
  if (lead > 0) payRemainder(battle, effect);
  adopt(effect, incoming);
  effect.endsAt = lead > 0 ? incoming.endsAt : Math.max(effect.endsAt, incoming.endsAt);
  if (lead > 0) keepInReserve(effect, before);
}

/** A change. It returns how many stacks were added. */
export function reapply(battle: Battle, effect: ActiveEffect, incoming: ActiveEffect): number {
  const { rule } = effect;
  const { stacking, maxStacks } = rule;
  if (stacking !== 'stack') effect.triggersLeft = rule.untilCount;
  if (stacking === 'refresh') {
    renew(battle, effect, incoming);
    if (rule.readsStacks && incoming.stacks !== effect.stacks) restack(battle, effect);
    return 0;
  }
  const added = Math.min(incoming.stacks, maxStacks - effect.stacks);
  effect.stacks += added;
  if (stacking === 'stack_and_refresh') effect.endsAt = Math.max(effect.endsAt, incoming.endsAt);
  if (rule.readsStacks) restack(battle, effect, strengthOf(incoming));
  else if (compareStrength(rule, incoming.values, effect.values) >= 0) adopt(effect, incoming);
  return added;
}

/** A change, when an effect's time is up. It returns whether a weaker copy has taken over. */
export function takeOverFromReserve(battle: Battle, effect: ActiveEffect): boolean {
  const reserves = effect.reserves?.filter(({ endsAt }) => endsAt > battle.now);
  const next = reserves?.sort((a, b) => compareStrength(effect.rule, a.values, b.values)).pop();
  if (!next) return false;
  payRemainder(battle, effect);
  adopt(effect, next);
  effect.endsAt = next.endsAt;
  effect.reserves = reserves;
  return true;
}
