import { copies } from '../ledger/book.js';
import type { GuildDraft } from './draft.js';
import { defaultName } from './names.js';
import { newVessel } from './vessels.js';

/** Gives a new guild the default guildmaster's starting set. */
export function found(draft: GuildDraft): void {
  const { id, startingSet } = draft.release.founder;
  const { wallet, vessels, relicIds, itemIds, artifactIds } = startingSet;
  draft.update({
    name: defaultName(draft.id),
    foundedAt: draft.now,
    guildmasterId: id,
    roster: vessels.map(({ vesselId, relicId }) => newVessel(vesselId, relicId)),
    lineup: vessels.filter(({ x }) => x !== undefined).map(({ vesselId, x, y }) => ({ vesselId, x, y })),
    artifactIds: [...new Set(artifactIds)].slice(0, draft.release.pack.settings.artifactSlots),
  });
  draft.post(
    {
      ...wallet,
      ...copies('guildmaster', [id]),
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
  draft.emit('guild.founded', { guildmasterId: id });
}
