// Who is in the guild, and who leads it.
import { api, Problem } from '#protocol';
import { multiplyGoods, requireRoom } from '#server';
import { command, type Handler, query } from '../guild/handlers.js';
import { priceOf, requireOwned, requireUnreserved } from '../guild/inventory.js';
import { newVessel, ownVessel } from '../guild/vessels.js';
import { guildView } from '../guild/view.js';
import { held } from '../ledger/book.js';

export const roster: Handler[] = [
  query(api.getRoster, (guild) => {
    const { roster, lineup } = guildView(guild);
    return { roster, lineup };
  }),

  command(api.recruitVessel, (draft, { vesselId }) => {
    const price = priceOf(draft.release.get('vessels', vesselId));
    const asset = `vessel:${vesselId}`;
    if (held(draft.document, asset) > 0) throw new Problem('already_there', `"${vesselId}" is in the guild.`);
    requireRoom(draft.document.roster.length + 1, draft.release.pack.settings.rosterSize, 'vessels');
    draft.plugins.guard(draft, 'vessel.recruit', { vesselId });
    draft.post({ ...multiplyGoods(price, -1), [asset]: 1 }, { reason: 'vessel.recruited' });
    draft.update({ roster: [...draft.document.roster, newVessel(vesselId)] });
    draft.emit('vessel.recruited', { vesselId });
    return guildView(draft);
  }),

  command(api.dismissVessel, (draft, { vesselId }) => {
    const { document } = draft;
    const vessel = ownVessel(document, vesselId);
    requireUnreserved(draft, [vessel]);
    if (document.lineup.some((slot) => slot.vesselId === vesselId)) {
      throw new Problem('in_use', `Take "${vesselId}" out of the lineup first.`);
    }
    draft.giveUp({ [`vessel:${vesselId}`]: 1 }, { reason: 'vessel.dismissed' });
    draft.update({
      roster: document.roster.filter((other) => other !== vessel),
      savedLineups: document.savedLineups.map(({ id, lineup }) => ({
        id,
        lineup: lineup.filter((slot) => slot.vesselId !== vesselId),
      })),
    });
    draft.emit('vessel.dismissed', { vesselId });
    return guildView(draft);
  }),

  command(api.hireGuildmaster, (draft, { guildmasterId }) => {
    const asset = `guildmaster:${guildmasterId}`;
    if (held(draft.document, asset) > 0) throw new Problem('already_there', `"${guildmasterId}" has been hired.`);
    const price = priceOf(draft.release.get('guildmasters', guildmasterId));
    draft.post({ ...multiplyGoods(price, -1), [asset]: 1 }, { reason: 'guildmaster.hired' });
    draft.emit('guildmaster.hired', { guildmasterId });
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
    draft.emit('guildmaster.chosen', { guildmasterId });
    return guildView(draft);
  }),
];
