// Perks, items and artifacts.
import { api, Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import { command, type Handler } from '../guild/handlers.js';
import { guildView } from '../guild/view.js';
import { priceOf, requireOwned, requireRoom, requireSpare } from './inventory.js';
import { changeVessel, ownVessel } from './vessels.js';

/** For a draft from which what was worn before has been taken off. */
function requireWearable(
  { document, release }: Pick<Draft, 'document' | 'release'>,
  kind: 'item' | 'artifact',
  ids: readonly string[],
): void {
  requireRoom(ids.length, release.pack.settings[`${kind}Slots`], `${kind}s`);
  for (const id of ids) {
    requireOwned(document, kind, id);
    release.requireLive(`${kind}s`, id);
    requireSpare(document, kind, id, ids.filter((other) => other === id).length);
  }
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
    draft.pay(price, { reason: 'perk.taught', reference: `${vesselId}.${perkId}` });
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
    changeVessel(draft, ownVessel(draft.document, vesselId), { itemIds: [] });
    requireWearable(draft, 'item', itemIds);
    const slots = itemIds.flatMap((id) => draft.release.get('items', id).slot ?? []);
    const crowded = slots.find((slot, place) => slots.indexOf(slot) !== place);
    if (crowded !== undefined) throw new Problem('no_room', `A vessel wears one item of the slot "${crowded}".`);
    changeVessel(draft, ownVessel(draft.document, vesselId), { itemIds });
    return guildView(draft);
  }),

  command(api.setArtifacts, (draft, { artifactIds }) => {
    // The team may name an artifact that is on a march, and has it again when the march is back.
    const document = { ...draft.document, artifactIds: [], marches: [] };
    requireWearable({ document, release: draft.release }, 'artifact', artifactIds);
    draft.update({ artifactIds });
    return guildView(draft);
  }),
];
