// The upkeep of effects that depend on the state of the battle: auras, and passives that follow what they read.
import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import { projectAuras } from './auras.js';
import { evaluate, setValues, type EffectValue } from './values.js';

/** A checked pack has no cycle of passives, but an older release may. What has not settled by then stays as it is. */
const MAX_PASSES = 32;

const canFollow = (value: EffectValue) => value.canFollow;

/** A reaction. */
function followPassives(battle: Battle, unit: Unit, isLastPass: boolean): void {
  if (!(unit.flags & Flag.hasFollowingPassive)) return;
  for (const effect of unit.effects) {
    if (!effect.isFollowing) continue;
    const origin = effect.origin!;
    origin.stacks = effect.stacks;
    const values = evaluate(effect.rule, origin, effect.values, canFollow);
    if (values === effect.values) continue;
    if (isLastPass) effect.isFollowing = false;
    else battle.change(unit, () => setValues(battle, effect, values));
  }
}

const aurasAreDue = ({ flags, aurasAreStale }: Battle) => aurasAreStale && (flags & Flag.hasAura) !== 0;

const passivesAreDue = ({ flags, passivesAreStale }: Battle) =>
  passivesAreStale && (flags & Flag.hasFollowingPassive) !== 0;

export const hasToSustain = (battle: Battle): boolean => aurasAreDue(battle) || passivesAreDue(battle);

/** Call it between waves. In each pass everyone reads the same state, so the order of passives does not matter. */
export function sustainEffects(battle: Battle): void {
  if (battle.arrivals.length > 0) battle.aurasAreStale = true;
  // An aura whose effect undoes its own condition would come and go for ever.
  for (let pass = 1; pass <= MAX_PASSES && aurasAreDue(battle); pass++) {
    battle.aurasAreStale = false;
    battle.forEachStanding((unit) => projectAuras(battle, unit));
    battle.settle();
  }
  for (let pass = 1; pass <= MAX_PASSES && passivesAreDue(battle); pass++) {
    battle.passivesAreStale = false;
    battle.forEachStanding((unit) => followPassives(battle, unit, pass === MAX_PASSES));
    battle.settle();
  }
}
