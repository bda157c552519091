import { api, Problem } from '#protocol';
import { type Handler, read, type Seen } from '../guild/handlers.js';

function statusIn(cleared: readonly string[], id: string, previous: string | undefined) {
  if (cleared.includes(id)) return 'cleared';
  return previous === undefined || cleared.includes(previous) ? 'open' : 'locked';
}

/** An encounter outside every campaign is always open. */
export function requireOpen({ release, state }: Seen, id: string): void {
  const ids = release.pack.campaigns.find(({ encounterIds }) => encounterIds.includes(id))?.encounterIds;
  const previous = ids?.[ids.indexOf(id) - 1];
  if (statusIn(state.document.cleared, id, previous) === 'locked')
    throw new Problem('locked', `Win "${previous}" first.`);
}

export const campaigns: Handler[] = [
  read(api.listCampaigns, ({ release, state }) => ({
    campaigns: release.pack.campaigns.map(({ id, encounterIds: ids }) => ({
      id,
      encounters: ids.map(
        (id, place) => ({ id, status: statusIn(state.document.cleared, id, ids[place - 1]) }) as const,
      ),
    })),
  })),
];
