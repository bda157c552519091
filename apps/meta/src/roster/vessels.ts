import { Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import type { GuildDocument, Vessel } from '../guild/state.js';
import { requireAtHome } from '../world/away.js';

export function ownVessel({ roster }: GuildDocument, vesselId: string): Vessel {
  const vessel = roster.find((other) => other.vesselId === vesselId);
  if (!vessel) throw new Problem('not_found', `The guild has no vessel "${vesselId}".`);
  return vessel;
}

export function changeVessel(draft: Draft, vessel: Vessel, changes: Partial<Vessel>): void {
  requireAtHome(draft.document, [vessel]);
  draft.update({
    roster: draft.document.roster.map((other) => (other === vessel ? { ...vessel, ...changes } : other)),
  });
}

export const newVessel = (vesselId: string, equippedRelicId: string | null = null): Vessel => ({
  vesselId,
  equippedRelicId,
  perkIds: [],
  itemIds: [],
  aiProfileId: null,
});
