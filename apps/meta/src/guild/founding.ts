import { copies, type Holdings } from '../ledger/book.js';
import type { Release } from '../releases/release.js';
import type { GuildDraft } from './draft.js';
import { defaultName } from './names.js';
import { newVessel } from './vessels.js';

const startingGoods = new WeakMap<Release, Holdings>();

function goodsOf({ id, startingSet }: Release['founder']): Holdings {
  const { wallet, vessels, relicIds, itemIds, artifactIds } = startingSet;
  return {
    ...wallet,
    ...copies('guildmaster', [id]),
    ...copies(
      'vessel',
      vessels.map(({ vesselId }) => vesselId),
    ),
    ...copies('relic', [...vessels.flatMap(({ relicId }) => relicId ?? []), ...relicIds]),
    ...copies('item', itemIds),
    ...copies('artifact', artifactIds),
  };
}

/** Gives a new guild the default guildmaster's starting set. */
export function found(draft: GuildDraft): void {
  const { release } = draft;
  const { id, startingSet } = release.founder;
  const { vessels, artifactIds } = startingSet;
  draft.update({
    name: defaultName(draft.id),
    foundedAt: draft.now,
    guildmasterId: id,
    roster: vessels.map(({ vesselId, relicId }) => newVessel(vesselId, relicId)),
    lineup: vessels.filter(({ x }) => x !== undefined).map(({ vesselId, x, y }) => ({ vesselId, x, y })),
    artifactIds: [...new Set(artifactIds)].slice(0, release.pack.settings.artifactSlots),
  });
  if (!startingGoods.has(release)) startingGoods.set(release, goodsOf(release.founder));
  draft.post(startingGoods.get(release)!, { reason: 'guild.founded' });
  draft.emit('guild.founded', { guildmasterId: id });
}
