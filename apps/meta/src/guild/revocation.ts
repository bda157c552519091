// Takes goods without the guild's consent, even those that it has in use.
import { entryOfAsset } from '#content';
import { copyCounter } from '#server';
import { type Cause, held, heldOf, type Holdings } from '../ledger/book.js';
import type { GuildDraft } from './draft.js';
import { amountHeld } from './refills.js';
import type { Vessel } from './state.js';
import { isInRoster, leaveRoster, replaceVessel } from './vessels.js';

/**
 * Returns the part of these goods that can be taken now. A guild keeps its last vessel, its last guildmaster, and
 * vessels that are away.
 */
export function takeable(draft: GuildDraft, goods: Holdings): Holdings {
  const { document } = draft;
  const left = { vessels: document.roster.length, guildmasters: heldOf(document, 'guildmaster').length };
  const isAway = (id: string) =>
    draft.plugins.reservations(draft, true).some(({ vesselIds }) => vesselIds.includes(id));
  const parts = Object.entries(goods).map(([asset, wanted]) => {
    const [kind, id] = entryOfAsset(asset);
    const there = amountHeld(draft, asset);
    const isCharacter = kind === 'guildmasters' || (kind === 'vessels' && isInRoster(document, id));
    if (!isCharacter || there === 0 || wanted < there) return [asset, Math.min(wanted, there)] as const;
    const stays = left[kind] === 1 || (kind === 'vessels' && isAway(id));
    if (!stays) left[kind]--;
    return [asset, there - Number(stays)] as const;
  });
  return Object.fromEntries(parts.filter(([, amount]) => amount > 0));
}

/** Unequips every copy that the guild no longer owns. Reserved vessels are the last to lose one. */
function unequipMissing(draft: GuildDraft): void {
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

function dismissMissing(draft: GuildDraft): void {
  const { document } = draft;
  const isHeld = ({ vesselId }: { vesselId: string }) => held(document, `vessel:${vesselId}`) > 0;
  for (const vessel of document.roster) if (!isHeld(vessel)) leaveRoster(draft, vessel.vesselId);
  const kept = document.lineup.filter(isHeld);
  if (kept.length === document.lineup.length) return;
  // A lineup is never empty, so another vessel steps in for the last.
  const lineup = kept.length > 0 ? kept : [{ ...document.lineup[0], vesselId: draft.document.roster[0]!.vesselId }];
  draft.update({ lineup });
  draft.emit('lineup.changed', { lineup });
}

function replaceMissingLeader(draft: GuildDraft): void {
  const hired = heldOf(draft.document, 'guildmaster').map(([id]) => id);
  const [guildmasterId] = hired;
  if (guildmasterId === undefined || hired.includes(draft.document.guildmasterId)) return;
  draft.update({ guildmasterId, spellIds: null });
  draft.emit('guildmaster.chosen', { guildmasterId });
}

/** Takes goods that `takeable` has returned. */
export function takeGoods(draft: GuildDraft, goods: Holdings, cause: Cause): void {
  draft.pay(goods, cause);
  if (Object.keys(goods).some((asset) => asset.includes(':'))) {
    dismissMissing(draft);
    replaceMissingLeader(draft);
    unequipMissing(draft);
  }
}

/** Takes as much of these goods as it can, and returns what it took. */
export function revoke(draft: GuildDraft, wanted: Holdings, cause: Cause): Holdings {
  const goods = takeable(draft, wanted);
  takeGoods(draft, goods, cause);
  if (Object.keys(goods).length > 0) draft.emit('goods.revoked', { goods });
  return goods;
}
