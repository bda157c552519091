// How a unit or an object comes onto the field, before the battle or during it.
import { AbilitySlot } from '../core/ability-slot.js';
import { grantPassives } from '../effects/apply.js';
import { refresh } from '../effects/lifecycle.js';
import { BattleError } from '../errors.js';
import type { FrozenUnit } from '../input.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { Stat } from '../core/attributes.js';
import type { Form } from '../compile/forms.js';
import { ownKits, type Kit } from '../rules/kits.js';
import { chosenProfile } from '../rules/profiles.js';
import { addTraitKits } from '../rules/traits.js';
import type { Point } from '../core/geometry.js';
import type { Battle } from '../core/battle.js';
import type { Side } from '../core/fair-queue.js';
import { setPool } from '../core/pools.js';
import { deriveFirst } from '../core/stats.js';
import { createCustomPools } from '../core/custom-pools.js';
import { On, raise } from '../core/triggers.js';
import { teamOf, Unit } from '../core/unit.js';

const MAX_UNITS = 5000;
const MAX_LIVING = 1000;

export type NewUnit = Pick<FrozenUnit, 'relicId' | 'perkIds' | 'itemIds' | 'startingHealth'> & Partial<FrozenUnit>;

function checkRoom(battle: Battle, side: Side, id: string): void {
  const isFull = battle.units.length >= MAX_UNITS;
  if (!isFull && battle.living[side].length < MAX_LIVING) return;
  const limit = isFull ? `${MAX_UNITS} units and objects in a battle` : `${MAX_LIVING} living units on a side`;
  throw new BattleError(`At tick ${battle.now}, another "${id}" passes the limit of ${limit}.`);
}

function equip(battle: Battle, unit: Unit, spot: Point, kits: readonly Kit[], healthShare: number): void {
  checkRoom(battle, unit.side, unit.relic.id);
  battle.space.put(battle, unit, spot);
  battle.units.push(unit);
  if (battle.hasStarted)
    battle.log.write(EventCode.appear, unit.index, battle.log.name(unit.relic.id), battle.log.name(teamOf(unit)));
  for (const kit of kits) {
    for (const modifier of kit.modifiers) unit.modifiers.push(modifier);
    for (const rule of kit.abilities) unit.abilities.push(new AbilitySlot(rule, unit));
    // A reaction, so that both teams are whole before any passive's formula looks at them.
    if (kit.passives.length > 0) battle.react(unit, () => grantPassives(battle, unit, kit.passives, kit));
  }
  deriveFirst(battle, unit);
  unit.health = unit.maxHealth * healthShare;
  battle.noteHealth(unit);
  unit.isArriving = true;
  battle.arrivals.push(unit);
  refresh(battle, unit);
}

/** A change that adds a unit to a side. `spawn` must follow. */
export function addUnit(battle: Battle, side: Side, spec: NewUnit, spot: Point): Unit {
  const { rules } = battle;
  const team = battle.teams[side];
  const unit = new Unit(battle.units.length, side, team.members.length, rules.relics.get(spec.relicId));
  const kits = ownKits(rules, spec);
  addTraitKits(kits, unit.relic, team.traits);
  for (const kit of team.kits) kits.push(kit);
  unit.vesselId = spec.vesselId;
  unit.chosenProfile = chosenProfile(rules, spec);
  unit.profile = unit.chosenProfile ?? unit.profile;
  team.members.push(unit);
  equip(battle, unit, spot, kits, spec.startingHealth);
  battle.crowds[side].add(unit);
  battle.rosterChanged = true;
  return unit;
}

/** A change that adds a unit of a form alone, with nothing of its team's. `spawn` must follow. */
export function addBystander(battle: Battle, side: Side, form: Form, spot: Point): Unit {
  const { members } = battle.teams[side];
  const unit = new Unit(battle.units.length, side, members.length, form);
  members.push(unit);
  equip(battle, unit, spot, [], 1);
  battle.crowds[side].add(unit);
  return unit;
}

/** A change that logs a unit's spawn, fills its pools, and lets it answer `battle_start`. */
export function spawn(battle: Battle, unit: Unit): void {
  const { stats } = unit;
  unit.isSpawned = true;
  battle.log.write(
    EventCode.spawn,
    unit.index,
    hundredths(unit.x),
    hundredths(unit.y),
    hundredths(stats[Stat.size]!),
    hundredths(unit.health),
    hundredths(unit.maxHealth),
    hundredths(stats[Stat.max_resource]!),
  );
  setPool(battle, unit, 'resource', unit.resource + stats[Stat.starting_resource]!);
  createCustomPools(battle, unit);
  // A latecomer's passives are still on their way, and must hear the trigger too.
  battle.react(unit, () => battle.change(unit, () => raise(battle, unit, On.battle_start, unit)));
}

/** A change that puts an object on a free spot. With no side, it belongs to nobody. */
export function placeObject(battle: Battle, form: Form, spot: Point, side?: Side): void {
  const { objects } = battle;
  const unit = new Unit(battle.units.length, side ?? 0, objects[side ?? 0].length, form);
  unit.isNeutral = side === undefined;
  objects[unit.side].push(unit);
  battle.hasObjects = true;
  equip(battle, unit, spot, [form.kit], 1);
  spawn(battle, unit);
}
