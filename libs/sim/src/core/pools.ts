import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { Stat } from './attributes.js';
import type { Battle } from './battle.js';
import { setCustomPool } from './custom-pools.js';
import { On, raise } from './triggers.js';
import type { Unit } from './unit.js';

/** Health may leave its bounds within a tick, so that damage and healing net out before deaths are resolved. */
export const loggedHealth = (unit: Unit): number => hundredths(Math.max(0, Math.min(unit.health, unit.maxHealth)));

export const poolOf = (battle: Battle, unit: Unit, pool: string): number =>
  pool === 'health' || pool === 'resource'
    ? unit[pool]
    : (unit.pools[battle.rules.pools.places.get(pool)!]?.value ?? 0);

/** A change that sets a pool directly. */
export function setPool(battle: Battle, unit: Unit, pool: string, value: number): void {
  if (pool === 'health') {
    if (unit.executioner) return;
    unit.health = Math.max(-Number.MAX_SAFE_INTEGER, Math.min(value, Number.MAX_SAFE_INTEGER));
    battle.noteHealth(unit);
    battle.log.write(EventCode.health, unit.index, loggedHealth(unit));
    return;
  }
  if (pool !== 'resource') return setCustomPool(battle, unit, battle.rules.pools.places.get(pool)!, value);
  const resource = Math.max(0, Math.min(value, unit.stats[Stat.max_resource]!));
  if (resource === unit.resource) return;
  unit.resource = resource;
  battle.log.write(EventCode.resource, unit.index, hundredths(resource));
}

export interface Parties {
  source: Unit;
  target: Unit;
  cause: string;
}

/** A change that sets a pool on someone's behalf. It returns how far the pool moved. */
export function alterPool(battle: Battle, { source, target, cause }: Parties, pool: string, value: number): number {
  if (!target.alive || target.executioner) return 0;
  const { log } = battle;
  const before = poolOf(battle, target, pool);
  setPool(battle, target, pool, value);
  const after = poolOf(battle, target, pool);
  const most = pool === 'health' ? target.maxHealth : Infinity;
  const shown = hundredths(Math.min(after, most) - Math.min(before, most));
  log.write(EventCode.change, target.index, source.index, log.name(cause), log.name(pool), shown);
  if (pool === 'health' && after < before) target.lastAttacker = source;
  if (pool === 'health' && after > before) raise(battle, target, On.was_healed, source, after - before);
  return after - before;
}

/** A change, after which nothing raises a unit's health before it dies. */
export function execute(battle: Battle, parties: Parties): void {
  const { source, target } = parties;
  if (!target.alive) return;
  alterPool(battle, parties, 'health', Math.min(0, target.health));
  target.executioner ??= source;
}

/** A change. */
export function gainResource(battle: Battle, unit: Unit, amount: number): void {
  if (amount > 0) setPool(battle, unit, 'resource', unit.resource + amount * unit.stats[Stat.resource_gain]!);
}

/** Scales healing or a shield by its giver and its receiver. */
export const scaleHealing = (source: Unit, target: Unit, amount: number): number =>
  Math.min(Number.MAX_SAFE_INTEGER, amount * source.stats[Stat.healing_dealt]! * target.stats[Stat.healing_taken]!);

/** A change that adds health. The log tells how much of it was needed. */
function restoreHealth(battle: Battle, source: Unit, target: Unit, amount: number, cause: string): number {
  if (target.executioner) return 0;
  const needed = Math.min(amount, target.maxHealth - target.health);
  target.health += amount;
  battle.noteHealth(target);
  if (needed <= 0) return 0;
  const { log } = battle;
  log.write(EventCode.heal, target.index, source.index, log.name(cause), hundredths(needed), loggedHealth(target));
  return needed;
}

function applyHealing(battle: Battle, { source, target, cause, amount }: Parties & { amount: number }): void {
  const healed = target.alive ? restoreHealth(battle, source, target, amount, cause) : 0;
  if (healed > 0) raise(battle, target, On.was_healed, source, healed);
}

/** A reaction that heals a unit. */
export function heal(battle: Battle, source: Unit, target: Unit, raw: number, cause: string): void {
  const amount = scaleHealing(source, target, raw);
  if (!(amount > 0)) return;
  battle.change(target, applyHealing, { source, target, cause, amount });
}

interface Regeneration {
  unit: Unit;
  health: number;
  resource: number;
}

function applyRegeneration(battle: Battle, { unit, health, resource }: Regeneration): void {
  if (health > 0) restoreHealth(battle, unit, unit, health, 'regeneration');
  gainResource(battle, unit, resource);
}

/** A reaction that gives a unit so many seconds' regeneration and resource. */
export function regenerate(battle: Battle, unit: Unit, seconds = 1): void {
  const { stats } = unit;
  const rate = stats[Stat.health_regen]! + (stats[Stat.max_health]! * stats[Stat.health_regen_percent]!) / 100;
  const health = rate * stats[Stat.healing_taken]! * seconds;
  const resource = unit.form.resourcePerSecond * seconds;
  if (health <= 0 && resource <= 0) return;
  battle.change(unit, applyRegeneration, { unit, health, resource });
}
