import { type api, type InputOf, Problem } from '#protocol';
import { own, requireRoom } from '#server';
import { ownsEntry } from '../guild/inventory.js';
import type { ReadContext } from '../guild/read-context.js';
import type { Vessel } from '../guild/state.js';
import { newVessel } from '../guild/vessels.js';
import { requireFreeSlots } from './outfit.js';

type Changes = InputOf<typeof api.previewStats>;
type Kind = 'vessels' | 'relics' | 'items' | 'perks' | 'artifacts' | 'guildmasters';

/** A preview must not tell what an overlay will bring, or has brought to others. */
function requireKnown({ release, state: { document } }: ReadContext, kind: Kind, ids: readonly string[] = []): void {
  for (const id of ids) {
    if (ownsEntry(document, kind, id)) release.requireLive(kind, id);
    else release.requireShown(kind, id);
  }
}

function changedVessel(guild: ReadContext, change: NonNullable<Changes['vessels']>[number]): Vessel {
  const { vesselId, relicId, itemIds, perkIds, ranks = {} } = change;
  const { release, plugins, state } = guild;
  requireKnown(guild, 'vessels', [vesselId]);
  requireKnown(guild, 'relics', relicId ? [relicId] : []);
  requireKnown(guild, 'items', itemIds);
  requireKnown(guild, 'perks', perkIds);
  if (relicId && release.get('relics', relicId).object) throw new Problem('not_offered', `"${relicId}" is an object.`);
  requireRoom(itemIds?.length ?? 0, release.pack.settings.itemSlots, 'items');
  requireRoom(perkIds?.length ?? 0, release.pack.settings.perkSlots, 'taught perks');
  requireFreeSlots(release, itemIds ?? []);
  for (const [id, rank] of Object.entries(ranks)) {
    const highest = plugins.highestRank(guild, vesselId, id);
    if (highest === undefined) throw new Problem('not_found', `"${vesselId}" has no rank "${id}".`);
    if (rank > highest) throw new Problem('not_offered', `The highest rank of "${id}" is ${highest}.`);
  }
  const vessel = state.document.roster.find((one) => one.vesselId === vesselId) ?? newVessel(vesselId);
  return {
    ...vessel,
    equippedRelicId: relicId ?? vessel.equippedRelicId,
    itemIds: itemIds ?? vessel.itemIds,
    perkIds: perkIds ?? vessel.perkIds,
  };
}

/** The guild as it would be after some changes. It can only be read. */
export function withChanges(guild: ReadContext, changes: Changes): ReadContext {
  const { vessels = [], relicLevels = {}, guildmasterId, artifactIds, lineup } = changes;
  const { document } = guild.state;
  const { settings } = guild.release.pack;
  const changed = new Map(vessels.map((change) => [change.vesselId, changedVessel(guild, change)]));
  if (changed.size < vessels.length) throw new Problem('invalid_input', 'vessels: a vessel is named twice');
  requireKnown(guild, 'guildmasters', guildmasterId ? [guildmasterId] : []);
  requireKnown(guild, 'artifacts', artifactIds);
  requireRoom(artifactIds?.length ?? 0, settings.artifactSlots, 'artifacts');
  requireKnown(guild, 'relics', Object.keys(relicLevels));
  const highest = settings.relicUpgrades.length + 1;
  if (Object.values(relicLevels).some((level) => level > highest))
    throw new Problem('not_offered', `The highest level of a relic is ${highest}.`);

  const upgrades = Object.entries(relicLevels).map(([id, level]) => [id, level - 1] as const);
  // Each artifact that is named counts, as if the guild had a copy of it at home.
  const lent = (artifactIds ?? []).map((id) => `artifact:${id}`);
  const copies = lent.map((asset) => [asset, (own(document.holdings, asset) ?? 0) + lent.length] as const);
  const after = {
    ...document,
    holdings: { ...document.holdings, ...Object.fromEntries(copies) },
    roster: [...document.roster.filter(({ vesselId }) => !changed.has(vesselId)), ...changed.values()],
    lineup: lineup ?? document.lineup,
    guildmasterId: guildmasterId ?? document.guildmasterId,
    artifactIds: artifactIds ?? document.artifactIds,
    relicUpgrades: { ...document.relicUpgrades, ...Object.fromEntries(upgrades) },
  };
  return { ...guild, state: { ...guild.state, document: after } };
}
