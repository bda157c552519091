import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { Stat } from './attributes.js';
import type { Battle } from './battle.js';
import { removeAt } from './lists.js';
import { setPool } from './pools.js';
import { clampCustomPools } from './custom-pools.js';
import type { Unit } from './unit.js';

export interface Modifier {
  /** What gave it, so that all of one source's modifiers can go together. */
  source: object;
  slot: number;
  flat: number;
  percentAdd: number;
  /** The product of its `1 + percentMult`. */
  factor: number;
  /** The value, whatever the rest come to. */
  set: number | undefined;
}

export const healthShare = (unit: Unit): number => unit.health / unit.maxHealth;

/** One attribute from its base and modifiers, less those of some sources. Nothing is undone by arithmetic. */
export function statOf(battle: Battle, unit: Unit, slot: number, isLeftOut?: (source: object) => boolean): number {
  let sum = unit.form.base[slot]!;
  let percent = 1;
  let factor = 1;
  let set: number | undefined;
  const { modifiers } = unit;
  for (let place = 0; place < modifiers.length; place++) {
    const modifier = modifiers[place]!;
    if (modifier.slot !== slot || isLeftOut?.(modifier.source)) continue;
    sum += modifier.flat;
    percent += modifier.percentAdd;
    factor *= modifier.factor;
    set = modifier.set ?? set;
  }
  return battle.rules.attributes.clamp(slot, set ?? sum * percent * factor);
}

function resize(battle: Battle, unit: Unit): void {
  unit.radius = battle.space.radiusOf(unit.stats[Stat.size]!);
  battle.largestRadius = Math.max(battle.largestRadius, Math.abs(unit.radius));
  battle.bodiesChanged = true;
}

function derive(battle: Battle, unit: Unit, slot: number): void {
  const value = statOf(battle, unit, slot);
  const before = unit.stats[slot]!;
  if (value === before) return;
  unit.stats[slot] = value;
  const isLogged = unit.isSpawned && unit.alive;
  if (slot === Stat.size) resize(battle, unit);
  else if (slot === Stat.max_health) {
    if (isLogged) battle.log.write(EventCode.max_health, unit.index, hundredths(value));
    const sameShare = (unit.health / before) * value;
    if (unit.isArriving && isLogged) setPool(battle, unit, 'health', sameShare);
    else if (unit.isArriving) unit.health = sameShare;
    battle.noteHealth(unit);
  } else if (slot === Stat.max_resource) {
    unit.resource = Math.min(unit.resource, value);
    if (isLogged) battle.log.write(EventCode.max_resource, unit.index, hundredths(value));
  }
}

/** Gives a new unit its attributes and its body. */
export function deriveFirst(battle: Battle, unit: Unit): void {
  for (const { slot } of unit.modifiers) derive(battle, unit, slot);
  resize(battle, unit);
}

export function deriveAll(battle: Battle, unit: Unit): void {
  for (let slot = 0; slot < unit.stats.length; slot++) derive(battle, unit, slot);
  clampCustomPools(battle, unit);
}

export function deriveSome(battle: Battle, unit: Unit, changed: readonly { slot: number }[]): void {
  for (let place = 0; place < changed.length; place++) derive(battle, unit, changed[place]!.slot);
  clampCustomPools(battle, unit);
}

/** The attributes stay as they are until they are derived again. */
export function removeModifiers({ modifiers }: Unit, source: object): void {
  for (let place = modifiers.length - 1; place >= 0; place--) {
    if (modifiers[place]!.source === source) removeAt(modifiers, place);
  }
}
