import { AbilitySlot } from '../abilities/slot.js';
import { grantPassives } from '../effects/apply.js';
import { refresh } from '../effects/lifecycle.js';
import { occupy } from '../field/steps.js';
import type { BattleInput, FrozenTeam, FrozenUnit } from '../input.js';
import { EventCode } from '../log/events.js';
import { hundredths } from '../log/writer.js';
import { Stat } from '../rules/attributes.js';
import type { Form } from '../rules/forms.js';
import type { Kit } from '../rules/kits.js';
import type { Rules } from '../rules/rules.js';
import type { Point } from '../targeting/geometry.js';
import type { Battle } from './battle.js';
import { judgeDeaths } from './deaths.js';
import { SIDES, type Side } from './fair-queue.js';
import { setPool } from './pools.js';
import { deriveAll } from './stats.js';
import { openStores } from './stores.js';
import { On, raise } from './triggers.js';
import { teamOf, Unit } from './unit.js';

/** The layers of a unit, in the order in which they apply. */
const kitsOf = (rules: Rules, team: FrozenTeam, spec: FrozenUnit): Kit[] => [
  rules.relics.get(spec.relicId).kit,
  ...spec.perkIds.map((id) => rules.perks.get(id)),
  ...spec.itemIds.map((id) => rules.items.get(id)),
  ...team.artifactIds.map((id) => rules.artifacts.get(id)),
  ...(team.guildmasterId === undefined ? [] : [rules.guildmasters.get(team.guildmasterId).kit]),
];

function equip(battle: Battle, unit: Unit, { x, y }: Point, kits: Kit[], healthShare: number): void {
  unit.x = x;
  unit.y = y;
  if (battle.isTurnBased) occupy(battle, unit, unit);
  battle.units.push(unit);
  for (const kit of kits) {
    for (const modifier of kit.modifiers) unit.modifiers.push(modifier);
    for (const rule of kit.abilities) unit.abilities.push(new AbilitySlot(rule, unit));
    // A reaction, so that both teams are whole before any passive's formula looks at them.
    if (kit.passives.length > 0) battle.react(unit, () => grantPassives(battle, unit, kit.passives, kit));
  }
  deriveAll(battle, unit);
  unit.health = unit.stats[Stat.max_health]! * healthShare;
  refresh(battle, unit);
}

function enlist(battle: Battle, side: Side, team: FrozenTeam, spec: FrozenUnit, slot: number): void {
  const unit = new Unit(battle.units.length, side, slot, battle.rules.relics.get(spec.relicId));
  const spot = battle.isTurnBased ? spec.cell! : { x: side === 0 ? -spec.x : spec.x, y: spec.y };
  battle.acting = side;
  equip(battle, unit, spot, kitsOf(battle.rules, team, spec), spec.startingHealth);
  battle.crowds[side].add(unit);
}

/** Fills a unit's pools, once passives have had their say in its maximums. */
function spawn(battle: Battle, unit: Unit, maxBefore: number): void {
  const { stats } = unit;
  const maxHealth = stats[Stat.max_health]!;
  if (maxHealth !== maxBefore) unit.health = (unit.health / maxBefore) * maxHealth;
  const fields = [unit.x, unit.y, stats[Stat.size]!, unit.health, maxHealth, stats[Stat.max_resource]!];
  battle.log.write(EventCode.spawn, unit.index, ...fields.map(hundredths));
  setPool(battle, unit, 'resource', unit.resource + stats[Stat.starting_resource]!);
  openStores(battle, unit);
  raise(battle, unit, On.battle_start, unit);
}

/** A change that puts an object on a free spot. With no side, it belongs to nobody. */
export function placeObject(battle: Battle, form: Form, spot: Point, side?: Side): void {
  const { log, objects } = battle;
  const unit = new Unit(battle.units.length, side ?? 0, objects[side ?? 0].length, form);
  unit.isNeutral = side === undefined;
  objects[unit.side].push(unit);
  battle.hasObjects = true;
  log.write(EventCode.appear, unit.index, log.name(form.id), log.name(teamOf(unit)));
  equip(battle, unit, spot, [form.kit], 1);
  spawn(battle, unit, unit.health);
}

/** Builds both teams at tick 0, and lets them answer the start of the battle. */
export function muster(battle: Battle, { teams }: BattleInput): void {
  for (const side of SIDES) teams[side].units.forEach((spec, slot) => enlist(battle, side, teams[side], spec, slot));
  const maximums = battle.units.map((unit) => unit.stats[Stat.max_health]!);
  battle.settle();
  for (const unit of battle.units.slice(0, maximums.length)) {
    battle.acting = unit.side;
    spawn(battle, unit, maximums[unit.index]!);
  }
  battle.hasBegun = true;
  battle.settle();
  judgeDeaths(battle);
}
