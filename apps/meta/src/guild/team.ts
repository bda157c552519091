import type { TeamSpec } from '#content';
import { type LineupSlot, Problem } from '#protocol';
import { own } from '#server';
import type { Release } from '../releases/release.js';
import { requireUnreserved, withoutReservedArtifacts } from './inventory.js';
import { sumModifiers } from './modifiers.js';
import type { ReadContext } from './read-context.js';
import { spellsOf } from './spells.js';
import { ownVessel } from './vessels.js';

/**
 * Retired items, perks and artifacts are left out, so that the team can still fight. A retired vessel or relic is
 * refused.
 */
export function underRelease(release: Release, team: TeamSpec): TeamSpec {
  const live = (kind: 'perks' | 'items' | 'artifacts', ids: readonly string[] = []) =>
    ids.filter((id) => release.find(kind, id));
  const units = team.units.map((unit) => {
    release.requireLive('relics', unit.relicId);
    if (unit.vesselId) release.requireLive('vessels', unit.vesselId);
    const aiProfileId = release.find('aiProfiles', unit.aiProfileId ?? '')?.id;
    const modifiers =
      unit.modifiers &&
      Object.fromEntries(Object.entries(unit.modifiers).filter(([id]) => release.find('attributes', id)));
    return {
      ...unit,
      aiProfileId,
      modifiers,
      perkIds: live('perks', unit.perkIds),
      itemIds: live('items', unit.itemIds),
    };
  });
  const guildmasterId = release.find('guildmasters', team.guildmasterId ?? '')?.id;
  return { ...team, guildmasterId, artifactIds: live('artifacts', team.artifactIds), units };
}

/** The ranks that a preview assumes, by vessel id. */
export type PreviewedRanks = ReadonlyMap<string, Readonly<Record<string, number>>>;

/** The team that a lineup fields under the live release. Throws if it cannot fight. */
export function teamOf(guild: ReadContext, lineup: readonly LineupSlot[], ranks?: PreviewedRanks): TeamSpec {
  const { document } = guild.state;
  const { lineupSize, relicUpgrades } = guild.release.pack.settings;
  if (lineup.length === 0 || lineup.length > lineupSize) {
    throw new Problem('lineup_not_ready', `A lineup has 1 to ${lineupSize} vessels, not ${lineup.length}.`);
  }
  const units = lineup.map(({ vesselId, x, y }, index) => {
    const { equippedRelicId: relicId, perkIds, itemIds, aiProfileId } = ownVessel(document, vesselId);
    if (lineup.findIndex((slot) => slot.vesselId === vesselId) !== index) {
      throw new Problem('lineup_not_ready', `"${vesselId}" is in the lineup twice.`);
    }
    if (!relicId) throw new Problem('lineup_not_ready', `"${vesselId}" carries no relic.`);
    const upgrade = relicUpgrades.slice(0, own(document.relicUpgrades, relicId) ?? 0).at(-1);
    const ai = document.aiProfiles.find(({ id }) => id === aiProfileId)?.settings;
    const bonuses = guild.plugins.unitBonuses(guild, vesselId, ranks?.get(vesselId));
    const gained = [upgrade, ...bonuses].flatMap((source) => source?.perkId ?? []);
    return {
      relicId,
      vesselId,
      perkIds: [...perkIds, ...gained],
      modifiers: sumModifiers(bonuses),
      itemIds: [...itemIds],
      aiProfileId: ai ? undefined : (aiProfileId ?? undefined),
      ai,
      x,
      y,
    };
  });
  const { guildmasterId, artifactIds } = document;
  return underRelease(guild.release, {
    guildmasterId,
    spellIds: spellsOf(guild),
    artifactIds: [...artifactIds],
    units,
  });
}

/** Like `teamOf`, but for a team that is about to fight, so it excludes whatever is reserved. */
export function availableTeam(guild: ReadContext, lineup: readonly LineupSlot[]): TeamSpec {
  const team = teamOf(guild, lineup);
  requireUnreserved(guild, lineup);
  return withoutReservedArtifacts(guild, team);
}
