// A team that was stored earlier may name what its guild has since sold, used up or lost.
import type { TeamSpec } from '#content';
import type { AssetKind, Holdings } from '../ledger/book.js';
import { own } from '../rules/collections.js';

/** Gives a function that hands out each copy once, and says whether there was one left. */
export function copyDealer(holdings: Holdings): (kind: AssetKind, id: string) => boolean {
  const dealt: Record<string, number> = {};
  return (kind, id) => {
    const asset = `${kind}:${id}`;
    return (dealt[asset] = (own(dealt, asset) ?? 0) + 1) <= (own(holdings, asset) ?? 0);
  };
}

/** The part of a team that these holdings cover. A unit without its vessel or its relic is left out. */
export function stillOwned(team: TeamSpec, holdings: Holdings): TeamSpec {
  const take = copyDealer(holdings);
  return {
    ...team,
    artifactIds: team.artifactIds?.filter((id) => take('artifact', id)),
    units: team.units
      .filter(({ vesselId = '', relicId }) => take('vessel', vesselId) && take('relic', relicId))
      .map((unit) => ({ ...unit, itemIds: unit.itemIds?.filter((id) => take('item', id)) })),
  };
}
