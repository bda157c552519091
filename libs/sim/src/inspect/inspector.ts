import type { AbilitySlot } from '../core/ability-slot.js';
import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import type { Unit } from '../core/unit.js';
import { type Opportunity, type Obstacle, obstacleTo, resourceCostOf } from './obstacles.js';

/** How one ability of one unit fared. */
export interface AbilityRecord {
  id: string;
  /** How often the AI looked at it, or its trigger happened. */
  chances: number;
  /** How many of those chances each obstacle spoilt. */
  obstacles: Partial<Record<Obstacle, number>>;
  /** What it last cost in resource, and the most that its owner held at any chance. */
  resource: { cost: number; most: number };
}

const recordFor = (id: string): AbilityRecord => ({ id, chances: 0, obstacles: {}, resource: { cost: 0, most: 0 } });

/** Set as the `inspector` of some rules, it notes what stands in each ability's way. It never alters the battle. */
export class Inspector {
  /** By id and not by slot, since a form lends its abilities afresh each time. */
  private readonly records = new Map<Unit, Map<string, AbilityRecord>>();

  consider(battle: Battle, slot: AbilitySlot, chance: Opportunity): void {
    const { owner, rule } = slot;
    if (rule.trigger !== 0 && !chance.trigger) return;
    const records = this.records.get(owner) ?? new Map<string, AbilityRecord>();
    const record = records.get(rule.id) ?? recordFor(rule.id);
    this.records.set(owner, records.set(rule.id, record));
    record.chances++;
    record.resource = { cost: resourceCostOf(battle, slot), most: Math.max(record.resource.most, owner.resource) };
    const obstacle = battle.probe(() => obstacleTo(battle, slot, chance));
    if (obstacle) record.obstacles[obstacle] = (record.obstacles[obstacle] ?? 0) + 1;
  }

  considerTriggered(battle: Battle, slot: AbilitySlot, other: Unit, amount: number): void {
    const trigger = Object.assign(new BattleContext(battle, slot.owner, other), { amount });
    this.consider(battle, slot, { fallback: other, trigger });
  }

  considerSpell(battle: Battle, slot: AbilitySlot, castWhen: Opportunity['castWhen']): void {
    this.consider(battle, slot, { fallback: battle.rules.nearestEnemy.pick(battle, slot.owner), castWhen });
  }

  recordsOf(unit: Unit): AbilityRecord[] {
    const records = new Map(unit.abilities.map(({ rule }) => [rule.id, recordFor(rule.id)]));
    for (const [id, record] of this.records.get(unit) ?? []) records.set(id, record);
    return [...records.values()];
  }
}
