import { Problem } from '#protocol';
import type { GuildDocument } from '../guild/state.js';
import { held } from '../ledger/book.js';
import { artifactsAway } from '../world/away.js';

type Worn = 'relic' | 'item' | 'artifact';

/** How many copies are carried or worn. An artifact on a march counts even if the team has since put it down. */
export function equipped(document: GuildDocument, kind: Worn, id: string): number {
  const count = (ids: readonly (string | null)[]) => ids.filter((other) => other === id).length;
  if (kind === 'artifact') return Math.max(count(document.artifactIds), count(artifactsAway(document)));
  return count(document.roster.flatMap((vessel) => (kind === 'item' ? vessel.itemIds : vessel.equippedRelicId)));
}

export function requireOwned(document: GuildDocument, kind: Worn | 'guildmaster', id: string): void {
  if (held(document, `${kind}:${id}`) === 0) throw new Problem('not_found', `The guild has no ${kind} "${id}".`);
}

/** The one check between equipping, selling and using up: no copy serves twice. */
export function requireSpare(document: GuildDocument, kind: Worn, id: string, count = 1): void {
  const owned = held(document, `${kind}:${id}`);
  if (owned < count)
    throw new Problem('insufficient_holdings', `This takes ${count} of ${kind}:${id}; there are ${owned}.`);
  const spare = owned - equipped(document, kind, id);
  if (spare < count)
    throw new Problem(
      'in_use',
      `This takes ${count} spare of ${kind}:${id}; ${owned - spare} of ${owned} are equipped.`,
    );
}

export function requireRoom(wanted: number, slots: number, what: string): void {
  if (wanted > slots) throw new Problem('no_room', `There is room for ${slots} ${what}.`);
}

/** Content without a price is not for sale. */
export function priceOf<Price>({ id, cost }: { id: string; cost?: Price | undefined }): Price {
  if (!cost) throw new Problem('not_offered', `"${id}" has no price.`);
  return cost;
}
