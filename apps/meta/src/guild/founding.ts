import { assets, copies } from '../ledger/book.js';
import type { Draft } from './draft.js';

/** Gives a new guild the default guildmaster's starting set. */
export function found(draft: Draft): void {
  const { id, startingSet } = draft.release.founder;
  const { wallet, vessels, relicIds, itemIds, artifactIds } = startingSet;
  draft.update({
    guildmasterId: id,
    roster: vessels.map(({ vesselId, relicId = null }) => ({
      vesselId,
      equippedRelicId: relicId,
      perkIds: [],
      itemIds: [],
    })),
    lineup: vessels
      .filter(({ x, y }) => x !== undefined || y !== undefined)
      .map(({ vesselId, x, y }) => ({ vesselId, x, y })),
    artifactIds,
  });
  draft.post(
    {
      ...assets('currency', wallet),
      ...copies(
        'vessel',
        vessels.map(({ vesselId }) => vesselId),
      ),
      ...copies('relic', [...vessels.flatMap(({ relicId }) => relicId ?? []), ...relicIds]),
      ...copies('item', itemIds),
      ...copies('artifact', artifactIds),
    },
    { reason: 'guild.founded' },
  );
}
