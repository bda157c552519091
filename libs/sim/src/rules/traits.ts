import type { Trait } from '#content';
import type { FrozenUnit } from '../input.js';
import type { Form } from './forms.js';
import { compileKit, ownKits, type Kit } from './kits.js';
import type { Rules } from './rules.js';
import { shareTag, type TagSet } from './tags.js';

export interface TraitRule {
  entry: Trait;
  tag: TagSet;
  kits: Kit[];
}

/** The tier of one trait that a team has reached. */
export interface TraitBonus {
  id: string;
  count: number;
  /** Who gets it; without a tag, everyone. */
  tag: TagSet | undefined;
  kit: Kit;
}

export const compileTrait = (rules: Rules, entry: Trait): TraitRule => ({
  entry,
  tag: rules.tags.set([entry.tag]),
  kits: entry.tiers.map((tier) => compileKit(rules, tier, `trait ${entry.id} (${tier.count})`)),
});

/** A passive's tags count, so that an item or a perk can lend a unit a trait. */
const hasTag = (tag: TagSet, relic: Form, kits: readonly Kit[]) =>
  shareTag(relic.tags, tag) || kits.some(({ passives }) => passives.some(({ tags }) => shareTag(tags, tag)));

export function traitsReached(rules: Rules, specs: readonly FrozenUnit[]): TraitBonus[] {
  const reached: TraitBonus[] = [];
  if (rules.traits.length === 0) return reached;
  const units = specs.map((spec) => ({ relic: rules.relics.get(spec.relicId), kits: ownKits(rules, spec) }));
  for (const { entry, tag, kits } of rules.traits) {
    const tagged = units.filter((unit) => hasTag(tag, unit.relic, unit.kits));
    const count = entry.distinct ? new Set(tagged.map(({ relic }) => relic)).size : tagged.length;
    const kit = kits[entry.tiers.findLastIndex((tier) => tier.count <= count)];
    if (kit) reached.push({ id: entry.id, count, tag: entry.appliesTo === 'team' ? undefined : tag, kit });
  }
  return reached;
}

export const traitKits = (bonuses: readonly TraitBonus[], relic: Form, own: readonly Kit[]): Kit[] =>
  bonuses.filter(({ tag }) => !tag || hasTag(tag, relic, own)).map(({ kit }) => kit);
