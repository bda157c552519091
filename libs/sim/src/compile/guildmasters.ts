import type { Guildmaster } from '#content';
import type { AbilityRule } from '../core/ability-slot.js';
import type { Condition } from '../core/context.js';
import { Compiler } from '../rules/compiler.js';
import { bareForm, type Form } from './forms.js';
import { compileKit, type Kit } from '../rules/kits.js';
import type { Rules } from './rules.js';

export interface SpellRule {
  ability: AbilityRule;
  castWhen: Condition | undefined;
  rechargeBattles: number;
}

export interface GuildmasterRule {
  /** What every unit of the guild gets. */
  kit: Kit;
  /** The guildmaster as a caster. */
  form: Form;
  spells: SpellRule[];
}

export function compileGuildmaster(rules: Rules, entry: Guildmaster): GuildmasterRule {
  const compiler = new Compiler(rules, entry.id);
  return {
    kit: compileKit(rules, entry, `guildmaster ${entry.id}`),
    form: bareForm(rules, entry.id, entry.attributes),
    spells: entry.spells.map(({ abilityId, castWhen, rechargeBattles }) => ({
      ability: rules.abilities.get(abilityId),
      castWhen: compiler.condition(castWhen),
      rechargeBattles,
    })),
  };
}
