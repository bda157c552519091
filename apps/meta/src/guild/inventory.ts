import { isCharacter, type TeamSpec } from '#content';
import { Problem } from '#protocol';
import { copyCounter, type Reservation } from '#server';
import { held } from '../ledger/book.js';
import type { ReadContext } from './read-context.js';
import type { GuildDocument } from './state.js';

const WORN = ['relic', 'item', 'artifact'] as const;
type Worn = (typeof WORN)[number];

const artifactsIn = (reservations: readonly Reservation[]) =>
  reservations.flatMap(({ artifactIds = [] }) => artifactIds);

function countsOf(ids: readonly (string | null)[]): Map<string | null, number> {
  const counts = new Map<string | null, number>();
  for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  return counts;
}

/**
 * Gives a function that tells how many copies are carried or worn. A reserved artifact counts even if the team has since
 * put it down.
 */
export function equippedIn({ roster, artifactIds }: GuildDocument, reservations: readonly Reservation[], kind: Worn) {
  const worn = {
    relic: () => roster.map(({ equippedRelicId }) => equippedRelicId),
    item: () => roster.flatMap(({ itemIds }) => itemIds),
    artifact: () => artifactIds,
  }[kind]();
  const [own, reserved] = [countsOf(worn), countsOf(kind === 'artifact' ? artifactsIn(reservations) : [])];
  return (id: string) => Math.max(own.get(id) ?? 0, reserved.get(id) ?? 0);
}

/** Whether the guild has an entry of content, by the name of its list in the pack, such as `relics`. */
export const ownsEntry = (document: GuildDocument, kind: string, id: string): boolean =>
  kind === 'perks'
    ? document.roster.some(({ perkIds }) => perkIds.includes(id))
    : held(document, kind === 'currencies' ? id : `${kind.slice(0, -1)}:${id}`) > 0;

export function requireOwned(document: GuildDocument, kind: Worn | 'guildmaster', id: string): void {
  if (held(document, `${kind}:${id}`) === 0) throw new Problem('not_found', `The guild has no ${kind} "${id}".`);
}

/** Throws unless enough copies are unused. Equipping, selling and consuming all call it, so no copy is used twice. */
export function requireSpare(
  guild: ReadContext,
  kind: Worn,
  id: string,
  count = 1,
  reservations = kind === 'artifact' ? guild.plugins.reservations(guild) : [],
): void {
  const { document } = guild.state;
  const owned = held(document, `${kind}:${id}`);
  if (owned < count)
    throw new Problem('insufficient_holdings', `This takes ${count} of ${kind}:${id}; there are ${owned}.`);
  const spare = owned - equippedIn(document, reservations, kind)(id);
  if (spare < count)
    throw new Problem(
      'in_use',
      `This takes ${count} spare of ${kind}:${id}; ${owned - spare} of ${owned} are equipped.`,
    );
}

/** Returns the spare copies of vessels and guildmasters, which are those beyond the one in the roster or hired. */
export function spareCharacters(document: GuildDocument): Record<string, number> {
  const spares: Record<string, number> = {};
  const rostered = new Set(document.roster.map(({ vesselId }) => `vessel:${vesselId}`));
  for (const [asset, count] of Object.entries(document.holdings)) {
    if (!isCharacter(asset)) continue;
    const spare = count - Number(rostered.has(asset) || asset.startsWith('guildmaster:'));
    if (spare > 0) spares[asset] = spare;
  }
  return spares;
}

/** Throws unless the guild can part with that many of an asset without taking one out of use. */
export function requireSpareCopies(guild: ReadContext, asset: string, count: number): void {
  const kind = WORN.find((worn) => asset.startsWith(`${worn}:`));
  if (kind) return requireSpare(guild, kind, asset.slice(kind.length + 1), count);
  const { document } = guild.state;
  // If the guild does not hold enough at all, posting to the ledger refuses it with a better error.
  if (!isCharacter(asset) || held(document, asset) < count || (spareCharacters(document)[asset] ?? 0) >= count) return;
  throw new Problem('in_use', `This takes ${count} spare of ${asset}, beside the one that serves the guild.`);
}

export function requireUnreserved(guild: ReadContext, vessels: readonly { vesselId: string }[]): void {
  for (const { vesselIds, reason } of guild.plugins.reservations(guild)) {
    const taken = vessels.find(({ vesselId }) => vesselIds.includes(vesselId));
    if (taken) throw new Problem('in_use', `"${taken.vesselId}" is ${reason}.`);
  }
}

/** A team that sets out takes only those artifacts of which a copy is not reserved. */
export function withoutReservedArtifacts(guild: ReadContext, team: TeamSpec): TeamSpec {
  const take = copyCounter(guild.state.document.holdings);
  for (const id of artifactsIn(guild.plugins.reservations(guild))) take('artifact', id);
  return { ...team, artifactIds: team.artifactIds?.filter((id) => take('artifact', id)) };
}

/** Content without a price is not for sale. */
export function priceOf<Price>({ id, cost }: { id: string; cost?: Price | undefined }): Price {
  if (!cost) throw new Problem('not_offered', `"${id}" has no price.`);
  return cost;
}
