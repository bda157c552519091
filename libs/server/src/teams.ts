import { z } from 'zod';
import type { Goods } from '#actors';
import type { Team } from './contexts/server.js';
import { own } from './values.js';

/** Makes a function that takes one owned copy of an asset with each call, and returns whether one was left. */
export function copyCounter(holdings: Goods): (kind: string, id: string) => boolean {
  const taken: Record<string, number> = {};
  return (kind, id) => {
    const asset = `${kind}:${id}`;
    return (taken[asset] = (own(taken, asset) ?? 0) + 1) <= (own(holdings, asset) ?? 0);
  };
}

/**
 * The schema for a team that the server has built, in a state or a message. It checks nothing, so never use it for a
 * player's input.
 */
export const storedTeam = z.unknown() as z.ZodType<Team, Team>;

/** The part of a stored team that these holdings still cover. A unit without its vessel or its relic is left out. */
export function stillOwned<Stored extends Team>(team: Stored, holdings: Goods): Stored {
  const take = copyCounter(holdings);
  return {
    ...team,
    artifactIds: team.artifactIds?.filter((id) => take('artifact', id)),
    units: team.units
      .filter(({ vesselId = '', relicId }) => take('vessel', vesselId) && take('relic', relicId))
      .map((unit) => ({ ...unit, itemIds: unit.itemIds?.filter((id) => take('item', id)) })),
  };
}
