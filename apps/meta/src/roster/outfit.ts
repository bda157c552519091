// Perks, items and artifacts.
import { api, Problem } from '#protocol';
import { requireRoom } from '#server';
import type { GuildDraft } from '../guild/draft.js';
import { command, type Handler } from '../guild/handlers.js';
import { priceOf, requireOwned, requireSpare } from '../guild/inventory.js';
import { changeVessel, ownVessel } from '../guild/vessels.js';
import { guildView } from '../guild/view.js';
import type { Release } from '../releases/release.js';

/** Checks that these can be equipped. The caller must first unequip what they replace. */
function requireWearable(draft: GuildDraft, kind: 'item' | 'artifact', ids: readonly string[]): void {
  requireRoom(ids.length, draft.release.pack.settings[`${kind}Slots`], `${kind}s`);
  for (const id of ids) {
    requireOwned(draft.document, kind, id);
    draft.release.requireLive(`${kind}s`, id);
    // The team may name a reserved artifact, and has it again when that is back.
    requireSpare(draft, kind, id, ids.filter((other) => other === id).length, []);
  }
}

export function requireFreeSlots(release: Release, itemIds: readonly string[]): void {
  const slots = itemIds.flatMap((id) => release.get('items', id).slot ?? []);
  const crowded = slots.find((slot, place) => slots.indexOf(slot) !== place);
  if (crowded !== undefined) throw new Problem('no_room', `A vessel wears one item of the slot "${crowded}".`);
}

export const outfit: Handler[] = [
  command(api.teachPerk, (draft, { vesselId, perkId }) => {
    const { release } = draft;
    const vessel = ownVessel(draft.document, vesselId);
    const price = priceOf(release.get('perks', perkId));
    if (vessel.perkIds.includes(perkId) || release.find('vessels', vesselId)?.perkIds.includes(perkId)) {
      throw new Problem('already_there', `"${vesselId}" has the perk "${perkId}".`);
    }
    requireRoom(vessel.perkIds.length + 1, release.pack.settings.perkSlots, 'taught perks');
    draft.giveUp(price, { reason: 'perk.taught', reference: `${vesselId}.${perkId}` });
    changeVessel(draft, vessel, { perkIds: [...vessel.perkIds, perkId] });
    return guildView(draft);
  }),

  command(api.forgetPerk, (draft, { vesselId, perkId }) => {
    const vessel = ownVessel(draft.document, vesselId);
    if (!vessel.perkIds.includes(perkId)) throw new Problem('not_found', `"${vesselId}" was not taught "${perkId}".`);
    changeVessel(draft, vessel, { perkIds: vessel.perkIds.filter((id) => id !== perkId) });
    return guildView(draft);
  }),

  command(api.setItems, (draft, { vesselId, itemIds }) => {
    const vessel = ownVessel(draft.document, vesselId);
    draft.update({
      roster: draft.document.roster.map((other) => (other === vessel ? { ...vessel, itemIds: [] } : other)),
    });
    requireWearable(draft, 'item', itemIds);
    requireFreeSlots(draft.release, itemIds);
    changeVessel(draft, vessel, { itemIds });
    return guildView(draft);
  }),

  command(api.setArtifacts, (draft, { artifactIds }) => {
    draft.update({ artifactIds: [] });
    requireWearable(draft, 'artifact', artifactIds);
    draft.update({ artifactIds });
    draft.emit('artifacts.changed', { artifactIds });
    return guildView(draft);
  }),
];
