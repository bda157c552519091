import { AbilitySlot } from '../core/ability-slot.js';
import type { Battle } from '../core/battle.js';
import { setPool } from '../core/pools.js';
import { deriveAll, healthShare } from '../core/stats.js';
import type { Unit } from '../core/unit.js';
import { EventCode } from '../log/events.js';
import { Stat } from '../core/attributes.js';
import type { Form } from '../compile/forms.js';
import { grantPassives } from './apply.js';
import type { ActiveEffect, EffectRule } from './effect.js';
import { endEffect } from './lifecycle.js';

/** Swaps the relic's numbers and attack. Health keeps its share, and resource starts afresh. */
function switchForm(battle: Battle, unit: Unit, form: Form): void {
  const share = healthShare(unit);
  const worn = unit.form.kit;
  unit.modifiers = [...form.kit.modifiers, ...unit.modifiers.filter((modifier) => modifier.source !== worn)];
  unit.form = form;
  unit.profile = unit.chosenProfile ?? form.profile;
  battle.log.write(EventCode.form, unit.index, battle.log.name(form.id));
  deriveAll(battle, unit);
  setPool(battle, unit, 'health', share * unit.maxHealth);
  if (unit.isSpawned) setPool(battle, unit, 'resource', unit.stats[Stat.starting_resource]!);
}

function enterForm(battle: Battle, effect: ActiveEffect, form: Form): void {
  const { bearer } = effect;
  const { abilities, passives } = form.kit;
  if (bearer.formEffect) endEffect(battle, bearer.formEffect, 'spent');
  switchForm(battle, bearer, form);
  bearer.formEffect = effect;
  const gained = abilities.filter((ability) => !bearer.abilities.some((slot) => slot.rule === ability));
  bearer.abilities = [...bearer.abilities, ...gained.map((ability) => new AbilitySlot(ability, bearer, effect))];
  battle.react(bearer, () => effect.isActive && grantPassives(battle, bearer, passives, effect));
}

function leaveForm(battle: Battle, effect: ActiveEffect): void {
  const { bearer } = effect;
  if (bearer.formEffect !== effect) return;
  bearer.formEffect = undefined;
  bearer.abilities = bearer.abilities.filter((slot) => slot.grantedBy !== effect);
  for (const passive of bearer.effects.filter(({ grantedBy }) => grantedBy === effect)) {
    endEffect(battle, passive, 'spent');
  }
  switchForm(battle, bearer, bearer.relic);
}

/** The bearer keeps its own abilities and passives, and gains those of the relic. A new form ends the one before. */
export function addForm(rule: EffectRule, relicIdOf: (effect: ActiveEffect) => string | undefined): void {
  rule.onLand.push((battle, effect, incoming) => {
    const { bearer } = effect;
    const id = effect === incoming && !bearer.relic.object ? relicIdOf(effect) : undefined;
    // A passive of the present form cannot replace the form that it comes from.
    const isOfForm = bearer.formEffect !== undefined && effect.grantedBy === bearer.formEffect;
    if (id !== undefined && id !== bearer.relic.id && !isOfForm) enterForm(battle, effect, battle.rules.relics.get(id));
  });
  rule.onEnd.push(leaveForm);
}
