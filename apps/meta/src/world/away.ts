import type { TeamSpec } from '#content';
import { Problem } from '#protocol';
import type { GuildDocument } from '../guild/state.js';
import { copyDealer } from '../roster/owned.js';

/** Vessels that the guild has lent to a world. */
export interface Loan {
  /** The ticket under which the world gives them back. */
  readonly id: string;
  readonly vesselIds: readonly string[];
  /** The artifacts that went with them. Loans of 0.1.0 lack it. */
  readonly artifactIds?: readonly string[] | undefined;
}

export const artifactsAway = ({ marches }: GuildDocument): string[] =>
  marches.flatMap(({ artifactIds = [] }) => artifactIds);

/** A team that sets out from home takes only those artifacts of which a copy is not on a march. */
export function withArtifactsAtHome(document: GuildDocument, team: TeamSpec): TeamSpec {
  const take = copyDealer(document.holdings);
  for (const id of artifactsAway(document)) take('artifact', id);
  return { ...team, artifactIds: team.artifactIds?.filter((id) => take('artifact', id)) };
}

export function requireAtHome({ marches }: GuildDocument, vessels: readonly { vesselId: string }[]): void {
  const away = vessels.find(({ vesselId }) => marches.some(({ vesselIds }) => vesselIds.includes(vesselId)));
  if (away) throw new Problem('in_use', `"${away.vesselId}" is away on a march.`);
}
