import { DISARM_MARCH, WORLD } from '#platform';
import { Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import type { Vessel } from '../guild/state.js';
import type { Holdings } from '../ledger/book.js';
import type { Release } from '../releases/release.js';
import { copyDealer } from '../roster/owned.js';

const WORN = ['relic', 'item', 'artifact'] as const;

/** What operators can give under a release, with the names that players see. */
export const grantable = ({ pack }: Release) => [
  ...pack.currencies.map(({ id, name }) => ({ id, name })),
  ...WORN.flatMap((kind) => pack[`${kind}s`].map(({ id, name }) => ({ id: `${kind}:${id}`, name }))),
];

export function requireGrantable(release: Release, goods: Holdings): void {
  const known = new Set(grantable(release).map(({ id }) => id));
  const unknown = Object.keys(goods).find((asset) => !known.has(asset));
  if (unknown === undefined) return;
  throw new Problem('not_found', `"${unknown}" is no currency, relic:ID, item:ID or artifact:ID of the live release.`);
}

/** What is retired can be taken too, but no vessel or guildmaster: the guild could not fight without them. */
export function requireRevocable(goods: Holdings): void {
  const fixed = Object.keys(goods).find((asset) => /^(vessel|guildmaster):/.test(asset));
  if (fixed) throw new Problem('invalid_input', `"${fixed}" is no currency, relic, item or artifact.`);
}

/** Takes off every copy that the guild no longer owns, those at home first. A march that loses one is sent home. */
export function unequipMissing(draft: Draft): void {
  const { holdings, roster, marches, artifactIds, worldIds } = draft.document;
  const take = copyDealer(holdings);
  const isAway = (vessel: Vessel) => marches.some(({ vesselIds }) => vesselIds.includes(vessel.vesselId));
  const stripped = new Map<string, Vessel>();
  for (const vessel of [...roster.filter(isAway), ...roster.filter((other) => !isAway(other))]) {
    const relicId = vessel.equippedRelicId;
    const equippedRelicId = relicId !== null && take('relic', relicId) ? relicId : null;
    const itemIds = vessel.itemIds.filter((id) => take('item', id));
    if (equippedRelicId !== relicId || itemIds.length < vessel.itemIds.length)
      stripped.set(vessel.vesselId, { ...vessel, equippedRelicId, itemIds });
  }
  for (const { id: ticket, vesselIds, artifactIds: carried = [] } of marches) {
    const lost = carried.filter((id) => !take('artifact', id));
    if (lost.length === 0 && !vesselIds.some((id) => stripped.has(id))) continue;
    for (const id of worldIds) draft.tell({ kind: WORLD, id }, DISARM_MARCH, { ticket });
  }
  const takeForTeam = copyDealer(holdings);
  draft.update({
    artifactIds: artifactIds.filter((id) => takeForTeam('artifact', id)),
    roster: roster.map((vessel) => stripped.get(vessel.vesselId) ?? vessel),
  });
}
