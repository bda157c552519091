import type { TeamSpec } from '#content';
import { compileFormula } from '#formula';
import { costsOf } from '../abilities/checks.js';
import { bareForm } from '../compile/forms.js';
import type { Rules } from '../compile/rules.js';
import type { AbilitySlot } from '../core/ability-slot.js';
import { Stat } from '../core/attributes.js';
import { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import { freezeTeam } from '../input.js';
import { addBystander } from '../lifecycle/arrivals.js';
import { deploy } from '../lifecycle/deploy.js';
import { ARENA } from '../realtime/arena.js';
import { ownKits } from '../rules/kits.js';
import { addTraitKits } from '../rules/traits.js';
import { bindUnitName } from '../rules/unit-names.js';
import { type AttributePart, partOf } from './inspect.js';

/** A unit as a battle begins. */
export interface StartingUnit {
  readonly attributes: Record<string, number>;
  readonly modifiers: (AttributePart & { attributeId: string })[];
  /** The cooldown is in seconds, and the costs are by pool. */
  readonly abilities: { id: string; cooldown: number; costs: Record<string, number> }[];
  readonly passiveIds: string[];
  /** What a formula reads as `self.MEMBER`. */
  readonly read: (member: string) => number;
}

const readers = new WeakMap<Rules, Map<string, (context: BattleContext) => number>>();

function readerOf(rules: Rules, member: string) {
  const known = readers.get(rules) ?? readers.set(rules, new Map()).get(rules)!;
  const names = { get: (name: string) => bindUnitName(rules, name), keys: () => [] };
  if (!known.has(member)) known.set(member, compileFormula(`self.${member}`, { names }));
  return known.get(member)!;
}

function abilityOf(slot: AbilitySlot, context: BattleContext): StartingUnit['abilities'][number] {
  const { battle } = context;
  const { rule, owner } = slot;
  const cooldown = battle.probe(() => rule.cooldown(context)) * owner.stats[Stat.cooldown_duration]!;
  return { id: rule.id, cooldown, costs: costsOf(battle, slot) };
}

/**
 * A team as a battle begins, built by the code that battles use. Its enemy is one bystander who does nothing, so that
 * the result holds whatever the team brings, and nothing that an opponent might.
 */
export function previewTeam(rules: Rules, spec: TeamSpec) {
  const team = freezeTeam(rules, spec);
  const battle = new Battle(rules, '', ARENA);
  const enemy = addBystander(battle, 1, bareForm(rules, '', {}), ARENA.startOf(1, team.units[0]!));
  deploy(battle, { teams: [team, { artifactIds: [], units: [] }] });
  const { members, traits, kits: shared } = battle.teams[0];
  const attributeIds = [...rules.attributes.slots.keys()];
  const describe = (unit: Unit, place: number): StartingUnit => {
    const context = new BattleContext(battle, unit, enemy);
    const attributes: Record<string, number> = {};
    attributeIds.forEach((id, slot) => (attributes[id] = unit.stats[slot]!));
    return {
      attributes,
      get modifiers() {
        return unit.modifiers.map((modifier) => ({ ...partOf(modifier), attributeId: attributeIds[modifier.slot]! }));
      },
      get abilities() {
        return unit.abilities.map((slot) => abilityOf(slot, context));
      },
      get passiveIds() {
        const kits = ownKits(rules, team.units[place]!);
        addTraitKits(kits, unit.relic, traits);
        return [...new Set([...kits, ...shared].flatMap(({ passives }) => passives.map(({ id }) => id)))];
      },
      read: (member) => readerOf(rules, member)(context),
    };
  };
  return {
    units: members.slice(0, team.units.length).map(describe),
    traits: traits.map(({ id, count }) => ({ id, count })),
  };
}
