import type { Battle } from '../core/battle.js';
import { Cue } from '../core/cue.js';
import type { Side } from '../core/fair-queue.js';
import { deriveAll } from '../core/stats.js';
import { Unit } from '../core/unit.js';
import type { FrozenTeam } from '../input.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../rules/attributes.js';
import type { SpellRule } from '../rules/guildmasters.js';
import { pay, release } from './activate.js';
import { checkActivation, chooseTarget, type Check } from './checks.js';
import { AbilitySlot } from './slot.js';

/** A team's caster, who stands at the arena's edge and whom nothing reaches. */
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
    unit.x = side === 0 ? -battle.rules.halfWidth : battle.rules.halfWidth;
    deriveAll(battle, unit);
    unit.health = unit.stats[Stat.max_health]!;
    unit.resource = Math.min(unit.stats[Stat.starting_resource]!, unit.stats[Stat.max_resource]!);

    const waits = new Map(Object.entries(spellRecharge ?? {}));
    const brought = spells.filter(({ ability }) => spellIds?.includes(ability.id) ?? true);
    this.spells = brought.map((rule) => {
      const slot = new AbilitySlot(rule.ability, unit);
      const battlesLeft = waits.get(rule.ability.id) ?? 0;
      if (battlesLeft > 0) slot.usesLeft = 0;
      return { rule, slot, battlesLeft };
    });
  }

  /** For each spell that is not ready for the next battle, how many it sits out. */
  get spellRecharge(): Record<string, number> {
    const waits = this.spells.map(({ rule, slot, battlesLeft }): [string, number] => [
      rule.ability.id,
      slot.wasUsed ? rule.rechargeBattles : battlesLeft - 1,
    ]);
    return Object.fromEntries(waits.filter(([, battles]) => battles > 0));
  }

  /** A reaction that casts each spell whose condition holds. */
  castOnConditions(): void {
    const { battle } = this;
    for (const { rule, slot } of this.spells) {
      if (!rule.castWhen || battle.now < slot.readyAt || slot.usesLeft === 0) continue;
      const cue = this.aim(slot);
      if (cue && rule.castWhen(cue)) this.cast(slot, cue);
    }
  }

  /** A reaction that casts a spell on command. A refusal is logged, and changes nothing else. */
  command(abilityId: string, targetIndex?: number): void {
    const { log } = this.battle;
    const slot = this.spells.find(({ rule }) => rule.ability.id === abilityId)?.slot;
    const refusal = slot ? this.cast(slot, this.aim(slot, targetIndex)) : 'unknown_spell';
    if (refusal) log.write(EventCode.refusal, this.unit.index, log.name(abilityId), log.name(refusal));
  }

  private aim(slot: AbilitySlot, targetIndex?: number): Cue | undefined {
    const { battle, unit } = this;
    const { picker, activation } = slot.rule;
    let target: Unit | undefined;
    if (targetIndex === undefined || activation === 'self') {
      target =
        chooseTarget(battle, slot, undefined) ?? (picker ? undefined : battle.rules.nearestEnemy.pick(battle, unit));
    } else {
      target = battle.units[targetIndex];
      if (target && !(picker ?? battle.rules.nearestEnemy).accepts(battle, unit, target)) return undefined;
    }
    return target && new Cue(battle, unit, target);
  }

  private cast(slot: AbilitySlot, cue: Cue | undefined): Check | undefined {
    const refusal = checkActivation(this.battle, slot, cue);
    if (refusal) return refusal;
    pay(slot, cue!);
    release(slot, cue!);
    return undefined;
  }
}
