// A passive follows the attributes that it reads, so passives that feed each other would have no one right value.
import { attributesRead } from '#mechanics';
import type { Effect } from '../schema/effects.js';
import { findCycles, spell } from './cycles.js';
import type { Known } from '../schema/known.js';
import type { LintPass } from './pass.js';

/** One attribute of its bearer that one effect modifies by a formula. */
interface Conversion {
  effectId: string;
  label: string;
  writes: string;
  reads: string[];
}

function conversionsOf({ id, components }: Effect, known: Known): Conversion[] {
  return components.flatMap((component) => {
    if (component.type !== 'modify') return [];
    return Object.entries(component.modifiers).flatMap(([writes, parts]) => {
      const names = Object.values(parts).flatMap((it) =>
        typeof it === 'string' ? [...known.reads('battle', it)] : [],
      );
      const reads = [...attributesRead(names), ...(component.reducedBy === undefined ? [] : [component.reducedBy])];
      return reads.length > 0 ? [{ effectId: id, label: `${id} (${writes})`, writes, reads }] : [];
    });
  });
}

function cyclesAmong(conversions: Conversion[]): string[][] {
  const writers = new Map<string, Conversion[]>();
  for (const each of conversions) writers.set(each.writes, [...(writers.get(each.writes) ?? []), each]);
  const edges = conversions.map(({ effectId, label, reads }): [string, string[]] => {
    // An effect does not see itself.
    const feeders = reads.flatMap((id) => writers.get(id) ?? []).filter((other) => other.effectId !== effectId);
    return [label, feeders.map((other) => other.label)];
  });
  return findCycles(new Map(edges));
}

/** A unit has the passives of one relic, and may have any of the rest. */
export const passiveCycles: LintPass = (pack, report, known) => {
  const byEffect = new Map(pack.effects.map((effect) => [effect.id, conversionsOf(effect, known)]));
  const converting = (ids: string[]) => [...new Set(ids)].filter((id) => byEffect.get(id)?.length);
  const tiers = pack.traits.flatMap((trait) => trait.tiers);
  const shared = converting([
    ...[...pack.perks, ...pack.items, ...pack.artifacts, ...pack.guildmasters, ...tiers].flatMap((it) => it.passiveIds),
    ...pack.surfaces.flatMap(({ whileInside }) => whileInside),
    ...pack.effects.flatMap(({ components }) => components.flatMap((it) => (it.type === 'aura' ? it.effectId : []))),
  ]);
  const kits = new Map([[], ...pack.relics.map((it) => converting(it.passiveIds))].map((ids) => [ids.join(), ids]));
  const reported = new Set<string>();
  for (const own of kits.values()) {
    for (const cycle of cyclesAmong([...new Set([...shared, ...own])].flatMap((id) => byEffect.get(id)!))) {
      const effectId = cycle[0]!.split(' ')[0]!;
      if (reported.has(effectId)) continue;
      reported.add(effectId);
      const advice = 'Let one of them read something else, or use "percentAdd" for a share of the same attribute.';
      report(
        'effects',
        effectId,
        ['components'],
        `These passives read each other in a cycle: ${spell(cycle)}. ${advice}`,
      );
    }
  }
};
