import type { Trait } from '#content';
import type { FrozenUnit } from '../input.js';
import type { Form } from '../compile/forms.js';
import { compileKit, ownKits, type Kit } from './kits.js';
import type { Rules } from '../compile/rules.js';
import { shareTag, type TagSet } from '../core/tags.js';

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
function tagsOf(relic: Form, kits: readonly Kit[]): TagSet {
  const all = relic.tags.slice();
  for (const { passives } of kits) {
    for (const { tags } of passives) for (let word = 0; word < all.length; word++) all[word]! |= tags[word]!;
  }
  return all;
}

export function traitsReached(rules: Rules, specs: readonly FrozenUnit[]): TraitBonus[] {
  const reached: TraitBonus[] = [];
  if (rules.traits.length === 0) return reached;
  const tags = specs.map((spec) => tagsOf(rules.relics.get(spec.relicId), ownKits(rules, spec)));
  for (const { entry, tag, kits } of rules.traits) {
    const relicIds: string[] = [];
    for (let slot = 0; slot < specs.length; slot++) if (shareTag(tags[slot]!, tag)) relicIds.push(specs[slot]!.relicId);
    const count = entry.distinct && relicIds.length > 1 ? new Set(relicIds).size : relicIds.length;
    let tiers = 0;
    while (tiers < kits.length && entry.tiers[tiers]!.count <= count) tiers++;
    if (tiers > 0)
      reached.push({ id: entry.id, count, tag: entry.appliesTo === 'team' ? undefined : tag, kit: kits[tiers - 1]! });
  }
  return reached;
}

/** Adds to a unit's own kits those of its team's traits that apply to it. */
export function addTraitKits(kits: Kit[], relic: Form, bonuses: readonly TraitBonus[]): void {
  if (bonuses.length === 0) return;
  const tags = tagsOf(relic, kits);
  for (const { tag, kit } of bonuses) if (!tag || shareTag(tags, tag)) kits.push(kit);
}
