// Who is in the guild, and who leads it.
import { api, Problem } from '#protocol';
import { postKeepingDefence } from '../arena/defence.js';
import { command, type Handler, read } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { held, times } from '../ledger/book.js';
import { requireAtHome } from '../world/away.js';
import { priceOf, requireOwned, requireRoom } from './inventory.js';
import { newVessel, ownVessel } from './vessels.js';

export const roster: Handler[] = [
  read(api.getRoster, (seen) => {
    const { roster, lineup } = guildView(seen);
    return { roster, lineup };
  }),

  command(api.recruitVessel, (draft, { vesselId }) => {
    const price = priceOf(draft.release.get('vessels', vesselId));
    const asset = `vessel:${vesselId}`;
    if (held(draft.document, asset) > 0) throw new Problem('already_there', `"${vesselId}" is in the guild.`);
    requireRoom(draft.document.roster.length + 1, draft.release.pack.settings.rosterSize, 'vessels');
    draft.post({ ...times(price, -1), [asset]: 1 }, { reason: 'vessel.recruited' });
    draft.update({ roster: [...draft.document.roster, newVessel(vesselId)] });
    return guildView(draft);
  }),

  command(api.dismissVessel, (draft, { vesselId }) => {
    const { document } = draft;
    const vessel = ownVessel(document, vesselId);
    requireAtHome(document, [vessel]);
    if (document.lineup.some((slot) => slot.vesselId === vesselId)) {
      throw new Problem('in_use', `Take "${vesselId}" out of the lineup first.`);
    }
    postKeepingDefence(draft, { [`vessel:${vesselId}`]: -1 }, { reason: 'vessel.dismissed' });
    draft.update({
      roster: document.roster.filter((other) => other !== vessel),
      savedLineups: document.savedLineups.map(({ id, lineup }) => ({
        id,
        lineup: lineup.filter((slot) => slot.vesselId !== vesselId),
      })),
    });
    return guildView(draft);
  }),

  command(api.hireGuildmaster, (draft, { guildmasterId }) => {
    const asset = `guildmaster:${guildmasterId}`;
    if (held(draft.document, asset) > 0) throw new Problem('already_there', `"${guildmasterId}" has been hired.`);
    const price = priceOf(draft.release.get('guildmasters', guildmasterId));
    draft.post({ ...times(price, -1), [asset]: 1 }, { reason: 'guildmaster.hired' });
    return guildView(draft);
  }),

  command(api.chooseGuildmaster, (draft, { guildmasterId, spellIds }) => {
    requireOwned(draft.document, 'guildmaster', guildmasterId);
    const { spells, spellSlots = spells.length } = draft.release.get('guildmasters', guildmasterId);
    const unknown = spellIds?.find((id) => !spells.some(({ abilityId }) => abilityId === id));
    if (unknown) throw new Problem('not_found', `"${guildmasterId}" knows no spell "${unknown}".`);
    const distinct = spellIds ? [...new Set(spellIds)] : null;
    requireRoom(distinct?.length ?? 0, spellSlots, 'spells');
    draft.update({ guildmasterId, spellIds: distinct });
    return guildView(draft);
  }),
];
