import type { Pool } from '#content';
import type { Cue } from '../core/cue.js';
import { setPool } from '../core/pools.js';
import { On, raise } from '../core/triggers.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { flightTicks } from '../targeting/geometry.js';
import type { AbilitySlot } from './slot.js';

const POOLS: readonly Pool[] = ['health', 'resource'];

/** A reaction that commits to an ability's costs. */
export function pay({ owner, rule }: AbilitySlot, { battle }: Cue): void {
  for (const pool of POOLS) {
    const cost = rule.costs[pool];
    if (cost === 0) continue;
    owner.pledged[pool] += cost;
    battle.change(owner, () => {
      owner.pledged[pool] = 0;
      setPool(battle, owner, pool, owner[pool] - cost);
    });
  }
}

function takeEffect({ rule }: AbilitySlot, cue: Cue): void {
  // What is aimed at a unit follows it; what is aimed at the ground stays where it was aimed.
  if (rule.activation !== 'ground') {
    cue.x = cue.aim.x;
    cue.y = cue.aim.y;
  }
  rule.script(cue);
}

/** A reaction that carries out an ability that is paid for, and starts its cooldown. */
export function release(slot: AbilitySlot, cue: Cue): void {
  const { owner, rule } = slot;
  const { battle, aim } = cue;
  const { log } = battle;
  const ticks = rule.isProjectile ? flightTicks(owner, aim) : 0;
  log.write(EventCode.cast, owner.index, log.name(rule.id), aim.index, hundredths(cue.x), hundredths(cue.y), ticks);
  slot.spend(battle.now);
  if (ticks > 0) battle.after(ticks, () => takeEffect(slot, cue));
  else takeEffect(slot, cue);
  if (!rule.trigger) raise(battle, owner, On.cast, aim);
}
