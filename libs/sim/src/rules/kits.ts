import type { Grants } from '#content';
import type { AbilityRule } from '../core/ability-slot.js';
import type { Modifier } from '../core/stats.js';
import type { EffectRule } from '../effects/effect.js';
import type { FrozenUnit } from '../input.js';
import type { Rules } from '../compile/rules.js';

/** What one relic, perk, item, trait, artifact or guildmaster gives a unit. It is the source of its modifiers. */
export interface Kit {
  /** Its kind and id, for explanations. */
  label: string;
  modifiers: Modifier[];
  passives: EffectRule[];
  abilities: AbilityRule[];
}

/** The layers that are a unit's own, in the order in which they apply. */
export function ownKits(rules: Rules, spec: Pick<FrozenUnit, 'relicId' | 'perkIds' | 'itemIds' | 'modifiers'>): Kit[] {
  const kits = [rules.relics.get(spec.relicId).kit];
  for (const id of spec.perkIds) kits.push(rules.perks.get(id));
  const { modifiers } = spec;
  if (modifiers) kits.push(compileKit(rules, { modifiers, passiveIds: [], abilityIds: [] }, 'unit'));
  for (const id of spec.itemIds) kits.push(rules.items.get(id));
  return kits;
}

export function compileKit(rules: Rules, { modifiers, passiveIds, abilityIds }: Grants, label: string): Kit {
  const kit: Kit = {
    label,
    modifiers: [],
    passives: passiveIds.map((id) => rules.effects.get(id)),
    abilities: abilityIds.map((id) => rules.abilities.get(id)),
  };
  for (const [id, { flat = 0, percentAdd = 0, percentMult = 0, set }] of Object.entries(modifiers)) {
    kit.modifiers.push({
      source: kit,
      slot: rules.attributes.slot(id),
      flat,
      percentAdd,
      factor: 1 + percentMult,
      set,
    });
  }
  return kit;
}
