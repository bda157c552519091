// Who is in the guild, and who leads it.
import { api, Problem } from '#protocol';
import { requireRoom } from '#server';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler, query } from '../guild/handlers.js';
import { priceOf, requireOwned, requireUnreserved } from '../guild/inventory.js';
import { isInRoster, joinRoster, leaveRoster, ownVessel } from '../guild/vessels.js';
import { guildView } from '../guild/view.js';
import { held, type Holdings } from '../ledger/book.js';

function buy(draft: GuildDraft, asset: string, price: Holdings, reason: string): void {
  draft.giveUp(price, { reason });
  draft.post({ [asset]: 1 }, { reason });
}

export const roster: Handler[] = [
  query(api.getRoster, (guild) => {
    const { roster, lineup } = guildView(guild);
    return { roster, lineup };
  }),

  command(api.recruitVessel, (draft, { vesselId }) => {
    const vessel = draft.release.get('vessels', vesselId);
    if (isInRoster(draft.document, vesselId)) throw new Problem('already_there', `"${vesselId}" is in the guild.`);
    const asset = `vessel:${vesselId}`;
    // A spare copy is the guild's already, and has only waited for room.
    const price = held(draft.document, asset) > 0 ? undefined : priceOf(vessel);
    requireRoom(draft.document.roster.length + 1, draft.release.pack.settings.rosterSize, 'vessels');
    draft.plugins.guard(draft, 'vessel.recruit', { vesselId });
    if (price) buy(draft, asset, price, 'vessel.recruited');
    joinRoster(draft, vesselId);
    return guildView(draft);
  }),

  command(api.dismissVessel, (draft, { vesselId }) => {
    const { document } = draft;
    const vessel = ownVessel(document, vesselId);
    requireUnreserved(draft, [vessel]);
    if (document.lineup.some((slot) => slot.vesselId === vesselId)) {
      throw new Problem('in_use', `Take "${vesselId}" out of the lineup first.`);
    }
    leaveRoster(draft, vesselId);
    draft.giveUp({ [`vessel:${vesselId}`]: 1 }, { reason: 'vessel.dismissed' });
    return guildView(draft);
  }),

  command(api.hireGuildmaster, (draft, { guildmasterId }) => {
    const asset = `guildmaster:${guildmasterId}`;
    if (held(draft.document, asset) > 0) throw new Problem('already_there', `"${guildmasterId}" has been hired.`);
    const price = priceOf(draft.release.get('guildmasters', guildmasterId));
    buy(draft, asset, price, 'guildmaster.hired');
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
