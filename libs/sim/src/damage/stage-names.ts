import type { ChannelFact, HitFact } from '#content';
import type { Binding, Scope } from '#formula';
import type { Rules } from '../compile/rules.js';
import { bindUnitName } from '../rules/unit-names.js';
import { sumOf, type Channel } from './channels.js';
import type { Hit } from './hit.js';

const HIT_FACTS: Record<HitFact, Binding<Hit>> = {
  damage: { path: ['damage'] },
  explicit_damage: { type: 'boolean', read: (hit) => hit.preset !== undefined },
  input_damage: { path: ['input'] },
  source_type: { type: 'string', path: ['sourceType'] },
};

function role(who: 'self' | 'target', slots: number[]): Binding<Hit> {
  if (slots.length > 1) return { read: (hit) => sumOf(hit[who], slots) };
  return slots.length === 1 ? { path: [who, 'stats', slots[0]!] } : { constant: 0 };
}

const channelFacts = ({ id, slots }: Channel): Record<ChannelFact, Binding<Hit>> => ({
  channel_type: { type: 'string', constant: id },
  channel_value: { path: ['channelValue'] },
  channel_resist: role('target', slots.resist),
  channel_penetration_flat: role('self', slots.penetration_flat),
  channel_penetration_rate: role('self', slots.penetration_rate),
});

/** The names of one stage of one pipeline. A stage that has not run by then reads as 0. */
export function stageScope(rules: Rules, earlier: readonly string[], channel?: Channel): Scope<Hit> {
  const facts = new Map(Object.entries<Binding<Hit>>({ ...HIT_FACTS, ...(channel && channelFacts(channel)) }));
  const stage = (name: string): Binding<Hit> | undefined => {
    if (earlier.includes(name)) return { path: ['results', earlier.indexOf(name)] };
    return rules.stages.has(name) ? { constant: 0 } : undefined;
  };
  return {
    names: { get: (name) => facts.get(name) ?? stage(name) ?? bindUnitName(rules, name), keys: () => facts.keys() },
    random: (hit) => hit.battle.random(),
  };
}
