import type { GuildView } from '#protocol';
import { heldOf, withGold } from '../ledger/book.js';
import type { Draft } from './draft.js';
import type { Seen } from './handlers.js';
import { carriers } from './state.js';

export function guildView({ id, state: { document }, release }: Seen): GuildView {
  const { version, guildmasterId, roster, lineup } = document;
  return {
    id,
    version,
    guildmasterId,
    wallet: withGold(Object.fromEntries(heldOf(document, 'currency'))),
    roster: roster.map(({ vesselId, equippedRelicId, perkIds, itemIds }) => ({
      vesselId,
      equippedRelicId,
      perkIds: [...perkIds],
      itemIds: [...itemIds],
      retired: !release.find('vessels', vesselId),
    })),
    relics: heldOf(document, 'relic').map(([relicId, count]) => ({
      relicId,
      count,
      equipped: carriers(document, relicId).length,
      retired: !release.find('relics', relicId),
    })),
    lineup: lineup.map(({ vesselId, x, y }) => ({ vesselId, x, y })),
  };
}

export const draftView = ({ context, state, release }: Draft): GuildView =>
  guildView({ id: context.id, state, release });
