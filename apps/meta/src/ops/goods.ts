import { Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import { held, type Holdings } from '../ledger/book.js';
import type { Release } from '../releases/release.js';
import { own } from '../rules/collections.js';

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

/** Takes off every copy that the guild no longer owns. */
export function unequipMissing(draft: Draft): void {
  const { document } = draft;
  const worn: Record<string, number> = {};
  const stays = (kind: (typeof WORN)[number], id: string) => {
    const asset = `${kind}:${id}`;
    return (worn[asset] = (own(worn, asset) ?? 0) + 1) <= held(document, asset);
  };
  draft.update({
    artifactIds: document.artifactIds.filter((id) => stays('artifact', id)),
    roster: document.roster.map(({ equippedRelicId: relicId, itemIds, ...vessel }) => ({
      ...vessel,
      equippedRelicId: relicId !== null && stays('relic', relicId) ? relicId : null,
      itemIds: itemIds.filter((id) => stays('item', id)),
    })),
  });
}
