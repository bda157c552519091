// The upkeep of effects that depend on the state of the battle: auras, and passives whose values change with what they read.
import type { Battle } from '../core/battle.js';
import { SIDES } from '../core/fair-queue.js';
import { Flag } from '../core/flags.js';
import type { Unit } from '../core/unit.js';
import { projectAuras } from './auras.js';
import type { ActiveEffect } from './effect.js';
import { evaluate, setValues, type EffectValue } from './values.js';

/** A checked pack has no cycle of passives, but an older release may. What has not settled by then stays as it is. */
const MAX_PASSES = 32;

const canBeDynamic = (value: EffectValue) => value.canBeDynamic;

// Apart from `updatePassives`, since a function that may make a closure allocates for it on every call.
function revalue(battle: Battle, effect: ActiveEffect, values: number[]): void {
  battle.acting = effect.bearer.side;
  battle.change(effect.bearer, () => setValues(battle, effect, values));
}

/** A reaction. */
function updatePassives(battle: Battle, unit: Unit, isLastPass: boolean): void {
  for (let place = 0; place < unit.effects.length; place++) {
    const effect = unit.effects[place]!;
    if (!effect.isDynamic) continue;
    const origin = effect.origin!;
    origin.stacks = effect.stacks;
    const values = evaluate(effect.rule, origin, effect.values, canBeDynamic);
    if (values === effect.values) continue;
    if (isLastPass) effect.isDynamic = false;
    else revalue(battle, effect, values);
  }
}

function updateAllPassives(battle: Battle, isLastPass: boolean): void {
  if (battle.hasChanged) {
    for (const unit of battle.globalReaders) battle.markStale(unit);
    for (const unit of battle.arrivals) battle.markStale(unit);
  }
  const readers = battle.staleReaders;
  battle.staleReaders = [];
  battle.hasChanged = false;
  for (const unit of readers) unit.isStale = false;
  for (const unit of readers) if (unit.alive) updatePassives(battle, unit, isLastPass);
}

/** A clock calls it now and then, for what changes with no event, such as distance and time. */
export function markContinuousStale(battle: Battle): void {
  battle.aurasAreStale = battle.hasChanged = true;
}

const aurasAreDue = ({ flags, aurasAreStale }: Battle) => aurasAreStale && (flags & Flag.hasAura) !== 0;
const passivesAreDue = ({ staleReaders, globalReaders, arrivals, hasChanged }: Battle) =>
  staleReaders.length > 0 || (hasChanged && globalReaders.length + arrivals.length > 0);

export const hasStaleEffects = (battle: Battle): boolean => aurasAreDue(battle) || passivesAreDue(battle);

function projectAllAuras(battle: Battle): void {
  for (const side of SIDES) {
    battle.acting = side;
    for (const unit of battle.living[side]) if (unit.flags & Flag.hasAura) projectAuras(battle, unit);
    for (const object of battle.objects[side]) if (object.flags & Flag.hasAura) projectAuras(battle, object);
  }
}

/** Call it between waves. In each pass everyone reads the same state, so the order of passives does not matter. */
export function updateContinuousEffects(battle: Battle): void {
  if (battle.arrivals.length > 0) battle.aurasAreStale = true;
  // An aura whose effect undoes its own condition would come and go for ever.
  for (let pass = 1; pass <= MAX_PASSES && aurasAreDue(battle); pass++) {
    battle.aurasAreStale = false;
    projectAllAuras(battle);
    battle.settle();
  }
  for (let pass = 1; pass <= MAX_PASSES && passivesAreDue(battle); pass++) {
    updateAllPassives(battle, pass === MAX_PASSES);
    battle.settle();
  }
}
