import type { Kind } from '../../kinds.js';
import type { Check } from './design.js';
import { fieldOf } from '../index-pack.js';

/** What is wrong with an entry of each kind that nothing names. Any other kind is reached by being there. */
const IN_BATTLES: Partial<Record<Kind, string>> = {
  abilities: 'No unit has this ability. Add it to some "abilityIds" or "spells".',
  effects: 'Nothing applies this effect. Name it in an "apply_effect", or in some "passiveIds".',
  stages: 'No pipeline runs this stage.',
  surfaces: 'No element, reaction or grid puts this surface anywhere.',
  lootTables: 'Nothing draws from this table.',
};

/** A battle file can field these, so they are out of reach only in a pack that guilds play. */
const IN_GUILDS: Partial<Record<Kind, string>> = {
  relics: 'No guild can get this relic, and no encounter has it. Give it out, or write "playable: false".',
  items: 'No guild can get this item, and no encounter has it.',
  artifacts: 'No guild can get this artifact, and no encounter has it.',
  perks: 'It has no "cost", and no vessel is born with it.',
  vessels: 'It has no "cost", no reward gives it, and no guild begins with it.',
};

export const unused: Check = (design) => {
  const { hasNoErrors, known } = design.context;
  // Without relics a pack is a library, such as a set of stages, whose use is still to come.
  if (!hasNoErrors || design.pack.relics.length === 0) return;
  const named = new Set<string>();
  for (const [written, { references }] of known.mentions) {
    for (const [kind, id] of references) {
      const isOwnName = design.spotOf(kind as Kind, id)?.written === written;
      if (!isOwnName) named.add(`${kind} ${id}`);
    }
  }
  const messages = { ...IN_BATTLES, ...(design.pack.guildmasters.length > 0 && IN_GUILDS) };
  for (const [kind, message] of Object.entries(messages) as [Kind, string][]) {
    for (const [entry, spot] of design.entries(kind)) {
      const isMeant = fieldOf(entry, 'cost') !== undefined || fieldOf(entry, 'playable') === false;
      if (!named.has(`${kind} ${entry.id}`) && !isMeant) spot.at('id').warn(message);
    }
  }
};
