import type { TeamSpec } from '#content';
import { compileFormula } from '#formula';
import { bareForm } from '../compile/forms.js';
import type { Rules } from '../compile/rules.js';
import type { AbilitySlot, Cost } from '../core/ability-slot.js';
import { Stat } from '../core/attributes.js';
import { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import type { Unit } from '../core/unit.js';
import { freezeTeam } from '../input.js';
import { enlistBystander } from '../lifecycle/arrivals.js';
import { muster } from '../lifecycle/muster.js';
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

const readers = new WeakMap<Rules, Map<string, (cue: Cue) => number>>();

function readerOf(rules: Rules, member: string) {
  const known = readers.get(rules) ?? readers.set(rules, new Map()).get(rules)!;
  const names = { get: (name: string) => bindUnitName(rules, name), keys: () => [] };
  if (!known.has(member)) known.set(member, compileFormula(`self.${member}`, { names }));
  return known.get(member)!;
}

function abilityOf({ rule, owner }: AbilitySlot, cue: Cue): StartingUnit['abilities'][number] {
  const { battle } = cue;
  const poolIds = [...battle.rules.pools.places.keys()];
  const costs: [string, Cost][] = [
    ...Object.entries(rule.costs),
    ...rule.storeCosts[0].map(({ place, cost }): [string, Cost] => [poolIds[place]!, cost]),
  ];
  const amounts = costs.map(([pool, cost]) => [pool, typeof cost === 'number' ? cost : cost(cue)] as const);
  return {
    id: rule.id,
    cooldown: battle.probe(() => rule.cooldown(cue)) * owner.stats[Stat.cooldown_duration]!,
    costs: Object.fromEntries(amounts.filter(([, amount]) => amount > 0)),
  };
}

/**
 * A team as a battle begins, built by the code that battles use. Its enemy is one bystander who does nothing, so that
 * the result holds whatever the team brings, and nothing that an opponent might.
 */
export function musterAlone(rules: Rules, spec: TeamSpec) {
  const team = freezeTeam(rules, spec);
  const battle = new Battle(rules, '', ARENA);
  const enemy = enlistBystander(battle, 1, bareForm(rules, '', {}), ARENA.startOf(1, team.units[0]!));
  muster(battle, { teams: [team, { artifactIds: [], units: [] }] });
  const { members, traits, kits: shared } = battle.teams[0];
  const attributeIds = [...rules.attributes.slots.keys()];
  const describe = (unit: Unit, place: number): StartingUnit => {
    const cue = new Cue(battle, unit, enemy);
    const attributes: Record<string, number> = {};
    attributeIds.forEach((id, slot) => (attributes[id] = unit.stats[slot]!));
    return {
      attributes,
      get modifiers() {
        return unit.modifiers.map((modifier) => ({ ...partOf(modifier), attributeId: attributeIds[modifier.slot]! }));
      },
      get abilities() {
        return unit.abilities.map((slot) => abilityOf(slot, cue));
      },
      get passiveIds() {
        const kits = ownKits(rules, team.units[place]!);
        addTraitKits(kits, unit.relic, traits);
        return [...new Set([...kits, ...shared].flatMap(({ passives }) => passives.map(({ id }) => id)))];
      },
      read: (member) => readerOf(rules, member)(cue),
    };
  };
  return {
    units: members.slice(0, team.units.length).map(describe),
    traits: traits.map(({ id, count }) => ({ id, count })),
  };
}
