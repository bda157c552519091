import { definePlugin, Problem } from '#server';
import { campaignsContract } from './contract.js';

function statusIn(cleared: readonly string[], id: string, previous: string | undefined) {
  if (cleared.includes(id)) return 'cleared';
  return previous === undefined || cleared.includes(previous) ? 'open' : 'locked';
}

export const campaigns = definePlugin(campaignsContract, {
  operations: {
    listCampaigns: ({ content, cleared }) => ({
      campaigns: content.list('campaigns').map(({ id, encounterIds: ids }) => ({
        id,
        encounters: ids.map((id, place) => ({ id, status: statusIn(cleared, id, ids[place - 1]) }) as const),
      })),
    }),
  },
  guards: {
    // An encounter outside every campaign is always open.
    'battle.start'({ content, cleared }, { encounterId: id }) {
      if (id === null) return;
      const ids = content.list('campaigns').find(({ encounterIds }) => encounterIds.includes(id))?.encounterIds;
      const previous = ids?.[ids.indexOf(id) - 1];
      if (statusIn(cleared, id, previous) === 'locked') throw new Problem('locked', `Win "${previous}" first.`);
    },
  },
  bots: () => import('./bots.js'),
});
