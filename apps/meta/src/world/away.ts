import { Problem } from '#protocol';
import type { GuildDocument } from '../guild/state.js';

/** Vessels that the guild has lent to a world. */
export interface Loan {
  /** The ticket under which the world gives them back. */
  readonly id: string;
  readonly vesselIds: readonly string[];
}

export function requireAtHome({ marches }: GuildDocument, vessels: readonly { vesselId: string }[]): void {
  const away = vessels.find(({ vesselId }) => marches.some(({ vesselIds }) => vesselIds.includes(vesselId)));
  if (away) throw new Problem('in_use', `"${away.vesselId}" is away on a march.`);
}
