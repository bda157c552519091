import { type EntryCheckContext, LIMITS } from '#contract';
import { countsLifetime, type Quest, type QuestPool } from './content.js';

type Content = EntryCheckContext['content'];

/** The rest of a guild's state is left for the records of quests that have left the release. */
const MOST_CHARACTERS = Math.floor(LIMITS.pluginValueCharacters * 0.8);

const membersOf = (content: Content, id: string) => content.list<Quest>('quests').filter(({ poolId }) => poolId === id);

function waitsForItself(content: Content, start: Quest): boolean {
  const reached = new Set(start.prerequisiteIds);
  for (const id of reached)
    for (const next of content.find<Quest>('quests', id)?.prerequisiteIds ?? []) reached.add(next);
  return reached.has(start.id);
}

/** A quest's record is largest while its reward waits, or else while it counts. */
function recordSize(quest: Quest): number {
  const { id, name, counterId, rewards, lootTableId, choiceTableId } = quest;
  const waiting = JSON.stringify({ earned: { name, rewards, lootTableId, choiceTableId } }).length;
  const ownSize = countsLifetime(quest) ? waiting : 55 + Math.max(waiting, counterId.length + 55);
  return ownSize + (id.length + 4) * (quest.poolId ? 2 : 1);
}

function largestState(content: Content): number {
  const drawn = content.list<QuestPool>('questPools').flatMap(({ id, draws }) => [
    id.length + 80,
    ...membersOf(content, id)
      .map(recordSize)
      .sort((a, b) => b - a)
      .slice(0, draws),
  ]);
  const others = content.list<Quest>('quests').filter(({ poolId }) => !poolId);
  return [...drawn, ...others.map(recordSize)].reduce((sum, size) => sum + size, 0);
}

export function checkQuest(quest: Quest, { content, problem }: EntryCheckContext): void {
  const { poolId, resets, weight, countsFrom } = quest;
  if (poolId && resets) problem(['resets'], `It resets with its pool "${poolId}". Leave this out.`);
  if (!poolId && weight) problem(['weight'], 'Only a quest with a "poolId" is drawn by weight.');
  if ((poolId ?? resets) && countsFrom === 'founding')
    problem(['countsFrom'], 'A quest that resets counts afresh in each period, so it cannot count from the founding.');
  if (waitsForItself(content, quest)) problem(['prerequisiteIds'], 'It waits for itself, so it can never be unlocked.');
  const size = quest.id === content.list('quests').at(-1)?.id ? largestState(content) : 0;
  if (size > MOST_CHARACTERS) {
    const limit = `A guild's record of them could take ${size} characters, and may take ${MOST_CHARACTERS}.`;
    problem([], `The pack has too many quests. ${limit} Of a pool, only those drawn count.`);
  }
}

export function checkPool({ id, draws }: QuestPool, { content, warning }: EntryCheckContext): void {
  const { length } = membersOf(content, id);
  if (length < draws)
    warning(['draws'], `It draws ${draws} of the quests with "poolId: ${id}", and there are ${length}.`);
}
