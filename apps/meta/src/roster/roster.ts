import { api, Problem } from '#protocol';
import { command, type Handler, read } from '../guild/handlers.js';
import { carriers } from '../guild/state.js';
import { draftView, guildView } from '../guild/view.js';
import { held } from '../ledger/book.js';
import { teamOf } from './lineup.js';
import { changeVessel, ownVessel } from './vessels.js';

export const roster: Handler[] = [
  read(api.getRoster, (seen) => {
    const { roster, lineup } = guildView(seen);
    return { roster, lineup };
  }),

  read(api.listRelics, (seen) => ({ relics: guildView(seen).relics })),

  command(api.equipRelic, (draft, { vesselId, relicId }) => {
    const vessel = ownVessel(draft.document, vesselId);
    if (vessel.equippedRelicId === relicId) return draftView(draft);
    const owned = held(draft.document, 'relic', relicId);
    if (owned === 0) throw new Problem('not_found', `The guild has no relic "${relicId}".`);
    draft.release.requireLive('relics', relicId);
    const others = carriers(draft.document, relicId).map((other) => `"${other.vesselId}"`);
    if (others.length >= owned)
      throw new Problem('relic_in_use', `Take "${relicId}" from ${others.join(' or ')} first.`);
    changeVessel(draft, vessel, { equippedRelicId: relicId });
    return draftView(draft);
  }),

  command(api.unequipRelic, (draft, { vesselId }) => {
    const vessel = ownVessel(draft.document, vesselId);
    if (vessel.equippedRelicId) changeVessel(draft, vessel, { equippedRelicId: null });
    return draftView(draft);
  }),

  command(api.setLineup, (draft, { lineup }) => {
    teamOf(draft, lineup);
    draft.update({ lineup });
    return draftView(draft);
  }),
];
