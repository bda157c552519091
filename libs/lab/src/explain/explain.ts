import type { Pack } from '#content';
import type { AttributeBreakdown, EventLog, UnitInspection } from '#sim';
import { narrate, type Narration, unitLabels } from './narrate.js';
import { reasonsOf } from './reasons.js';

export interface ExplainedUnit {
  /** Its number in the event log. */
  unit: number;
  label: string;
  formId: string;
  /** Those that its relic sets or that anything modifies, as they were at the end or when it fell. */
  attributes: AttributeBreakdown[];
  /** An ability that was never cast has the reasons for that. */
  abilities: { id: string; casts: number; reasons: string[] }[];
}

export interface Explanation {
  story: Narration[];
  units: ExplainedUnit[];
}

interface Uses {
  casts: number;
  begun: number;
  interrupts: string[];
}

function usesIn({ events }: EventLog): (unit: number, abilityId: string) => Uses {
  const all = new Map<string, Uses>();
  const usesOf = (unit: number, abilityId: string) => {
    const key = `${unit} ${abilityId}`;
    return all.get(key) ?? all.set(key, { casts: 0, begun: 0, interrupts: [] }).get(key)!;
  };
  for (const event of events) {
    if (event.type === 'cast') usesOf(event.unit, event.ability).casts++;
    else if (event.type === 'cast_start') usesOf(event.unit, event.ability).begun++;
    else if (event.type === 'interrupt') usesOf(event.unit, event.ability).interrupts.push(event.check);
  }
  return usesOf;
}

/** What happened in a battle, and why each unit came out of it as it did. `inspected` is what `inspectBattle` gave. */
export function explainBattle(pack: Pack, log: EventLog, inspected: UnitInspection[]): Explanation {
  const byId = <T extends { id: string }>(entries: T[]) => new Map(entries.map((entry) => [entry.id, entry]));
  const [abilities, relics, guildmasters] = [byId(pack.abilities), byId(pack.relics), byId(pack.guildmasters)];
  const labels = unitLabels(log);
  const usesOf = usesIn(log);
  const units = inspected.map(({ formId, attributes, abilities: records }, unit): ExplainedUnit => {
    const guildmaster = guildmasters.get(log.units[unit]!.guildmasterId ?? '');
    const written = (guildmaster ?? relics.get(formId))?.attributes ?? {};
    return {
      unit,
      label: labels[unit]!,
      formId,
      attributes: attributes.filter(({ id, parts }) => parts.length > 0 || Object.hasOwn(written, id)),
      abilities: records.map((record) => {
        const { id } = record;
        const { casts, ...uses } = usesOf(unit, id);
        const spell = guildmaster?.spells.find(({ abilityId }) => abilityId === id);
        return {
          id,
          casts,
          reasons: casts > 0 ? [] : reasonsOf({ ability: abilities.get(id)!, record, spell, ...uses }),
        };
      }),
    };
  });
  return { story: narrate(log), units };
}
