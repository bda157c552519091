import type { Content } from '#server';
import type { Quest, questsContract } from './contract/index.js';

function groupBy(quests: Iterable<Quest>, field: 'counterId' | 'poolId') {
  const groups = new Map<string | undefined, Quest[]>();
  for (const quest of quests) {
    if (!groups.has(quest[field])) groups.set(quest[field], []);
    groups.get(quest[field])?.push(quest);
  }
  return groups;
}

/** Made once for each release. */
export function questIndex(content: Content<typeof questsContract>) {
  const ordered = new Set<Quest>();
  const add = (quest: Quest) => {
    if (ordered.has(quest)) return;
    for (const id of quest.prerequisiteIds) add(content.get('quests', id));
    ordered.add(quest);
  };
  content.list('quests').forEach(add);
  const byPool = groupBy(ordered, 'poolId');
  const isConditional = ({ requires, prerequisiteIds }: Quest) => requires !== undefined || prerequisiteIds.length > 0;
  return {
    /** Each quest comes after its prerequisites. */
    ordered: [...ordered],
    byCounter: groupBy(ordered, 'counterId'),
    byPool,
    /** The pools whose draw depends on what the guild has done. */
    conditionalPools: content.list('questPools').filter(({ id }) => byPool.get(id)?.some(isConditional)),
  };
}
