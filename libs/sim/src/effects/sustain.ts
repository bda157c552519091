// The upkeep of effects that depend on the state of the battle: auras, and passives that follow what they read.
import type { Battle } from '../core/battle.js';
import { Flag } from '../core/flags.js';
import { projectAuras } from './auras.js';
import type { ActiveEffect } from './effect.js';
import { evaluate, setValues, type EffectValue } from './values.js';

/** A checked pack has no cycle of passives, but an older release may. What has not settled by then stays as it is. */
const MAX_PASSES = 32;

const canFollow = (value: EffectValue) => value.canFollow;

// Apart from `followPassives`, since a function that may make a closure allocates for it on every call.
function revalue(battle: Battle, effect: ActiveEffect, values: number[]): void {
  battle.acting = effect.bearer.side;
  battle.change(effect.bearer, () => setValues(battle, effect, values));
}

/** A reaction of each follower's bearer. */
function followPassives(battle: Battle, isLastPass: boolean): void {
  const { followers } = battle;
  let kept = 0;
  for (const effect of followers) {
    if (!effect.isActive) continue;
    const origin = effect.origin!;
    origin.stacks = effect.stacks;
    const values = effect.bearer.alive ? evaluate(effect.rule, origin, effect.values, canFollow) : effect.values;
    if (values !== effect.values) {
      if (isLastPass) continue;
      revalue(battle, effect, values);
    }
    followers[kept++] = effect;
  }
  if (kept < followers.length) followers.length = kept;
}

/** A clock calls it now and then, for what changes with no event, such as distance and time. */
export function lookAgain(battle: Battle): void {
  battle.aurasAreStale = true;
  if (battle.hasFarFollowers) battle.passivesAreStale = true;
}

const aurasAreDue = ({ flags, aurasAreStale }: Battle) => aurasAreStale && (flags & Flag.hasAura) !== 0;
const passivesAreDue = ({ followers, passivesAreStale }: Battle) => passivesAreStale && followers.length > 0;

export const hasToSustain = (battle: Battle): boolean => aurasAreDue(battle) || passivesAreDue(battle);

function projectAllAuras(battle: Battle): void {
  battle.forEachStanding((unit) => projectAuras(battle, unit));
}

/** Call it between waves. In each pass everyone reads the same state, so the order of passives does not matter. */
export function sustainEffects(battle: Battle): void {
  if (battle.arrivals.length > 0) battle.aurasAreStale = true;
  // An aura whose effect undoes its own condition would come and go for ever.
  for (let pass = 1; pass <= MAX_PASSES && aurasAreDue(battle); pass++) {
    battle.aurasAreStale = false;
    projectAllAuras(battle);
    battle.settle();
  }
  for (let pass = 1; pass <= MAX_PASSES && passivesAreDue(battle); pass++) {
    battle.passivesAreStale = false;
    followPassives(battle, pass === MAX_PASSES);
    battle.settle();
  }
}
