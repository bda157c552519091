import { Problem } from '#protocol';
import type { GuildDraft } from './draft.js';
import { requireUnreserved } from './inventory.js';
import type { GuildDocument, Vessel } from './state.js';

export function ownVessel({ roster }: GuildDocument, vesselId: string): Vessel {
  const vessel = roster.find((other) => other.vesselId === vesselId);
  if (!vessel) throw new Problem('not_found', `The guild has no vessel "${vesselId}".`);
  return vessel;
}

export const isInRoster = ({ roster }: GuildDocument, vesselId: string) =>
  roster.some((vessel) => vessel.vesselId === vesselId);

/** Adds a vessel to the roster. The guild must already hold a copy of it. */
export function joinRoster(draft: GuildDraft, vesselId: string): void {
  draft.update({ roster: [...draft.document.roster, newVessel(vesselId)] });
  draft.emit('vessel.recruited', { vesselId });
}

/**
 * Removes a vessel from the roster and the saved lineups. The caller must remove it from the current lineup and the
 * holdings.
 */
export function leaveRoster(draft: GuildDraft, vesselId: string): void {
  const { roster, savedLineups } = draft.document;
  const isOther = (one: { vesselId: string }) => one.vesselId !== vesselId;
  draft.update({
    roster: roster.filter(isOther),
    savedLineups: savedLineups.map(({ id, lineup }) => ({ id, lineup: lineup.filter(isOther) })),
  });
  draft.emit('vessel.dismissed', { vesselId });
}

/** Puts a changed vessel in the roster, even a reserved one. */
export function replaceVessel(draft: GuildDraft, vessel: Vessel): void {
  const { vesselId, perkIds, itemIds } = vessel;
  draft.update({ roster: draft.document.roster.map((other) => (other.vesselId === vesselId ? vessel : other)) });
  draft.emit('vessel.changed', { ...vessel, perkIds: [...perkIds], itemIds: [...itemIds] });
}

export function changeVessel(draft: GuildDraft, vessel: Vessel, changes: Partial<Vessel>): void {
  requireUnreserved(draft, [vessel]);
  replaceVessel(draft, { ...vessel, ...changes });
}

export const newVessel = (vesselId: string, equippedRelicId: string | null = null): Vessel => ({
  vesselId,
  equippedRelicId,
  perkIds: [],
  itemIds: [],
  aiProfileId: null,
});
