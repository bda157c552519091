import type { Battle } from '../core/battle.js';
import { BattleContext } from '../core/context.js';
import type { Side } from '../core/fair-queue.js';
import { deriveFirst } from '../core/stats.js';
import { Unit } from '../core/unit.js';
import type { FrozenTeam } from '../input.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../core/attributes.js';
import type { SpellRule } from '../compile/guildmasters.js';
import { pay, release } from './activate.js';
import { aimAt, type Aim } from './aim.js';
import { checkActivation, type Check } from './checks.js';
import { AbilitySlot } from '../core/ability-slot.js';

/** A team's spell caster, who stands at the arena's edge and cannot be targeted. */
export class Guildmaster {
  readonly unit: Unit;
  private readonly spells: { rule: SpellRule; slot: AbilitySlot; battlesLeft: number }[];

  constructor(
    private readonly battle: Battle,
    side: Side,
    id: string,
    { spellIds, spellRecharge }: FrozenTeam,
  ) {
    const { form, spells } = battle.rules.guildmasters.get(id);
    const unit = (this.unit = new Unit(battle.units.length, side, -1, form));
    battle.units.push(unit);
    unit.alive = false;
    unit.isGuildmaster = true;
    ({ x: unit.x, y: unit.y } = battle.space.guildmasterSpot(battle, side));
    deriveFirst(battle, unit);
    unit.health = unit.maxHealth;
    unit.resource = Math.min(unit.stats[Stat.starting_resource]!, unit.stats[Stat.max_resource]!);

    const waits = spellRecharge && new Map(Object.entries(spellRecharge));
    const brought = spells.filter(({ ability }) => spellIds?.includes(ability.id) ?? true);
    this.spells = brought.map((rule) => {
      const slot = new AbilitySlot(rule.ability, unit);
      const battlesLeft = waits?.get(rule.ability.id) ?? 0;
      if (battlesLeft > 0) slot.usesLeft = 0;
      return { rule, slot, battlesLeft };
    });
    unit.abilities = this.spells.map(({ slot }) => slot);
  }

  /** For each spell that is not ready for the next battle, how many it sits out. */
  get spellRecharge(): Record<string, number> {
    const waits: Record<string, number> = {};
    for (const { rule, slot, battlesLeft } of this.spells) {
      const battles = slot.wasUsed ? rule.rechargeBattles : battlesLeft - 1;
      if (battles > 0) waits[rule.ability.id] = battles;
    }
    return waits;
  }

  /** A reaction that casts each spell whose condition holds. */
  castOnConditions(): void {
    const { battle } = this;
    for (const { rule, slot } of this.spells) {
      if (rule.castWhen) battle.rules.inspector?.considerSpell(battle, slot, rule.castWhen);
      if (!rule.castWhen || battle.now < slot.readyAt || slot.usesLeft === 0) continue;
      const context = aimAt(battle, slot, {});
      if (context && rule.castWhen(context)) this.cast(slot, context);
    }
  }

  /** A reaction that casts a spell on command. A refusal is logged, and changes nothing else. */
  command(abilityId: string, aim: Aim): void {
    const { log } = this.battle;
    const slot = this.unit.abilities.find(({ rule }) => rule.id === abilityId);
    const refusal = slot ? this.cast(slot, aimAt(this.battle, slot, aim)) : 'unknown_spell';
    if (refusal) log.write(EventCode.refusal, this.unit.index, log.name(abilityId), log.name(refusal));
  }

  private cast(slot: AbilitySlot, context: BattleContext | undefined): Check | undefined {
    const refusal = checkActivation(this.battle, slot, context);
    if (refusal) return refusal;
    pay(slot, context!);
    release(slot, context!);
    return undefined;
  }
}
