import { AbilitySlot } from '../../abilities/slot.js';
import type { Battle } from '../../core/battle.js';
import { setPool } from '../../core/pools.js';
import { deriveAll, healthShare } from '../../core/stats.js';
import type { Unit } from '../../core/unit.js';
import { EventCode } from '../../log/events.js';
import { Stat } from '../../rules/attributes.js';
import type { Form } from '../../rules/forms.js';
import { grantPassives } from '../apply.js';
import { endEffect } from '../lifecycle.js';
import type { Install } from './component.js';

/** Swaps the relic's numbers and attack. Health keeps its share, and resource starts afresh. */
function takeForm(battle: Battle, unit: Unit, form: Form): void {
  const share = healthShare(unit);
  const worn = unit.form.kit;
  unit.modifiers = [...form.kit.modifiers, ...unit.modifiers.filter((modifier) => modifier.source !== worn)];
  unit.form = form;
  battle.log.write(EventCode.form, unit.index, battle.log.name(form.id));
  deriveAll(battle, unit);
  setPool(battle, unit, 'health', share * unit.stats[Stat.max_health]!);
  setPool(battle, unit, 'resource', unit.stats[Stat.starting_resource]!);
}

/** The bearer keeps its own abilities and passives, and gains those of the copied relic. */
export const copy: Install<'copy'> = (_, rule) => {
  rule.onLand.push((battle, effect) => {
    const { bearer, aim } = effect;
    if (bearer.form !== bearer.relic || aim.relic === bearer.relic || aim.isGuildmaster || aim.relic.object) return;
    const { abilities, passives } = aim.relic.kit;
    takeForm(battle, bearer, aim.relic);
    bearer.copying = effect;
    const gained = abilities.filter((ability) => !bearer.abilities.some((slot) => slot.rule === ability));
    bearer.abilities = [...bearer.abilities, ...gained.map((ability) => new AbilitySlot(ability, bearer, effect))];
    battle.react(bearer, () => effect.isActive && grantPassives(battle, bearer, passives, effect));
  });
  rule.onEnd.push((battle, effect) => {
    const { bearer } = effect;
    if (bearer.copying !== effect) return;
    bearer.copying = undefined;
    bearer.abilities = bearer.abilities.filter((slot) => slot.grantedBy !== effect);
    for (const passive of bearer.effects.filter(({ grantedBy }) => grantedBy === effect)) {
      endEffect(battle, passive, 'spent');
    }
    takeForm(battle, bearer, bearer.relic);
  });
};
