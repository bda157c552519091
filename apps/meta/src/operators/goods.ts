import { Problem } from '#protocol';
import { copyCounter } from '#server';
import type { GuildDraft } from '../guild/draft.js';
import type { Vessel } from '../guild/state.js';
import { replaceVessel } from '../guild/vessels.js';
import type { Holdings } from '../ledger/book.js';

/** What is retired can be taken too, but no vessel or guildmaster: the guild could not fight without them. */
export function requireRevocable(goods: Holdings): void {
  const fixed = Object.keys(goods).find((asset) => /^(vessel|guildmaster):/.test(asset));
  if (fixed) throw new Problem('invalid_input', `"${fixed}" is no currency, relic, item or artifact.`);
}

/** Takes off every copy that the guild no longer owns. Reserved vessels are the last to lose one. */
export function unequipMissing(draft: GuildDraft): void {
  const { holdings, roster, artifactIds } = draft.document;
  const take = copyCounter(holdings);
  const reserved = draft.plugins.reservations(draft, true).flatMap(({ vesselIds }) => vesselIds);
  const isReserved = ({ vesselId }: Vessel) => reserved.includes(vesselId);
  for (const vessel of [...roster.filter(isReserved), ...roster.filter((other) => !isReserved(other))]) {
    const relicId = vessel.equippedRelicId;
    const equippedRelicId = relicId !== null && take('relic', relicId) ? relicId : null;
    const itemIds = vessel.itemIds.filter((id) => take('item', id));
    if (equippedRelicId !== relicId || itemIds.length < vessel.itemIds.length)
      replaceVessel(draft, { ...vessel, equippedRelicId, itemIds });
  }
  draft.update({ artifactIds: artifactIds.filter((id) => take('artifact', id)) });
}
