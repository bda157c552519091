import type { Battle } from '../core/battle.js';
import type { Modifier } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { ActiveEffect } from '../effects/effect.js';
import type { BattleInput } from '../input.js';
import type { Kit } from '../rules/kits.js';
import type { Rules } from '../compile/rules.js';
import { BattleResult, fightToEnd } from '../run.js';
import { type AbilityRecord, Inspector } from './inspector.js';

/** What one source does to one attribute. */
export interface AttributePart extends Omit<Modifier, 'source' | 'slot'> {
  /** A kind and an id, as in "item whetstone". */
  source: string;
  stacks: number;
}

export interface AttributeBreakdown {
  id: string;
  value: number;
  /** That of its present form. */
  base: number;
  parts: AttributePart[];
}

/** A unit as it stood when the battle ended, or when it fell. */
export interface UnitInspection {
  /** The relic whose base values it had. */
  formId: string;
  attributes: AttributeBreakdown[];
  abilities: AbilityRecord[];
}

export function partOf({ source, flat, percentAdd, factor, set }: Modifier): AttributePart {
  const isEffect = source instanceof ActiveEffect;
  const label = isEffect ? `effect ${source.rule.id}` : (source as Kit).label;
  return { source: label, stacks: isEffect ? source.stacks : 1, flat, percentAdd, factor, set };
}

function attributesOf({ rules }: Battle, { modifiers, stats, form }: Unit): AttributeBreakdown[] {
  const all = Array.from(rules.attributes.slots, ([id, slot]): AttributeBreakdown => {
    return { id, value: stats[slot]!, base: form.base[slot]!, parts: [] };
  });
  for (const modifier of modifiers) all[modifier.slot]!.parts.push(partOf(modifier));
  return all;
}

/** Fights as `runBattle` does, to the same hash, and also tells of each unit what its log does not. */
export function inspectBattle(
  rules: Rules,
  input: BattleInput,
  seed: string,
): { result: BattleResult; units: UnitInspection[] } {
  const inspector = (rules.inspector = new Inspector());
  try {
    const clock = fightToEnd(rules, input, seed);
    const { battle } = clock;
    const units = battle.units.map((unit) => ({
      formId: unit.form.id,
      attributes: attributesOf(battle, unit),
      abilities: inspector.recordsOf(unit),
    }));
    return { result: new BattleResult(clock, clock.winner!), units };
  } finally {
    rules.inspector = undefined;
  }
}
