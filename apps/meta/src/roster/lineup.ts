import type { TeamSpec } from '#content';
import { type LineupSlot, Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import { ownVessel } from './vessels.js';

/** The team that a lineup fields under the live release. Throws if it cannot fight. */
export function teamOf({ document, release }: Draft, lineup: readonly LineupSlot[]): TeamSpec {
  const { lineupSize } = release.pack.settings;
  if (lineup.length === 0 || lineup.length > lineupSize) {
    throw new Problem('lineup_not_ready', `A lineup has 1 to ${lineupSize} vessels, not ${lineup.length}.`);
  }
  // A retired extra is left out, so that it keeps nobody from fighting.
  const live = (kind: 'perks' | 'items' | 'artifacts', ids: readonly string[]) =>
    ids.filter((id) => release.find(kind, id));
  const units = lineup.map(({ vesselId, x, y }, index) => {
    const { equippedRelicId: relicId, perkIds, itemIds } = ownVessel(document, vesselId);
    if (lineup.findIndex((slot) => slot.vesselId === vesselId) !== index) {
      throw new Problem('lineup_not_ready', `"${vesselId}" is in the lineup twice.`);
    }
    if (!relicId) throw new Problem('lineup_not_ready', `"${vesselId}" carries no relic.`);
    release.requireLive('vessels', vesselId);
    release.requireLive('relics', relicId);
    return { relicId, vesselId, perkIds: live('perks', perkIds), itemIds: live('items', itemIds), x, y };
  });
  const guildmasterId = release.find('guildmasters', document.guildmasterId)?.id;
  return { guildmasterId, artifactIds: live('artifacts', document.artifactIds), units };
}
