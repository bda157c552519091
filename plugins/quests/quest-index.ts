import { type Content, groupBy, overlayCalendar } from '#server';
import type { Quest, questsContract } from './contract/index.js';

/** Made once for each release. */
export function questIndex(content: Content<typeof questsContract>) {
  // An event's quest would be done at once if it counted the lifetime total, so by default it resets with its overlay.
  const withResets = (quest: Quest): Quest =>
    (quest.resets ?? quest.poolId ?? quest.countsFrom)
      ? quest
      : { ...quest, resets: overlayCalendar(content.overlays, 'quests', quest.id) };
  const byId = new Map(content.list('quests').map((quest) => [quest.id, withResets(quest)]));
  const ordered = new Set<Quest>();
  const add = (quest: Quest) => {
    if (ordered.has(quest)) return;
    for (const id of quest.prerequisiteIds) add(byId.get(id)!);
    ordered.add(quest);
  };
  byId.forEach(add);
  const byPool = groupBy(ordered, ({ poolId }) => poolId);
  const isConditional = ({ requires, prerequisiteIds }: Quest) => requires !== undefined || prerequisiteIds.length > 0;
  return {
    byId,
    /** Each quest comes after its prerequisites. */
    ordered: [...ordered],
    byCounter: groupBy(ordered, ({ counterId }) => counterId),
    byPool,
    /** The pools whose draw depends on what the guild has done. */
    conditionalPools: content.list('questPools').filter(({ id }) => byPool.get(id)?.some(isConditional)),
  };
}

export const findQuest = (content: Content<typeof questsContract>, id: string): Quest | undefined =>
  content.derived(questIndex).byId.get(id);

/** Refuses with `not_found`. */
export const getQuest = (content: Content<typeof questsContract>, id: string): Quest =>
  findQuest(content, id) ?? content.get('quests', id);
