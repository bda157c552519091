import { definePlugin, oneChoiceOnly, Problem, storedRewardHolders, sumAwarded } from '#server';
import { countersContract } from '../counters/contract.js';
import { type Quest, questsContract } from './contract/index.js';
import { Journal } from './journal.js';
import { getQuest, questIndex } from './quest-index.js';
import { state, type Writer } from './state.js';
import { Update } from './update.js';

function requireUnclaimed(journal: Journal, quest: Quest) {
  const record = journal.recordOf(quest);
  if (!record) throw new Problem('not_offered', `"${quest.id}" is not among the guild's quests now.`);
  if (record.claimed) throw new Problem('already_claimed', `The reward of "${quest.id}" has been taken.`);
  return record;
}

function claim(guild: Writer, { id }: { id: string }) {
  const quest = getQuest(guild.content, id);
  const update = new Update(guild);
  const record = requireUnclaimed(update, quest);
  const earned = update.earnedOf(quest);
  if (!earned) {
    const { locked, progress, goal } = update.viewOf(quest, record);
    if (!locked) throw questsContract.problem('quest_unfinished', `"${id}" is at ${progress} of ${goal}.`);
    guild.require(quest.requires, `"${id}"`);
    const missing = quest.prerequisiteIds.find((other) => !update.isClaimed(other));
    throw new Problem('locked', `Claim "${missing}" before "${id}".`);
  }
  const paid = update.pay(quest, earned);
  update.save();
  return { ...paid, guild: guild.view() };
}

function claimAll(guild: Writer) {
  const update = new Update(guild);
  const mayTake = oneChoiceOnly();
  const payWaiting = () =>
    guild.content.derived(questIndex).ordered.flatMap((quest) => {
      const earned = update.earnedOf(quest);
      return earned && mayTake(earned) ? { id: quest.id, ...update.pay(quest, earned) } : [];
    });
  const paid = [];
  // Each round of claims may meet the conditions of further quests.
  for (let round = payWaiting(); round.length > 0; round = payWaiting()) {
    paid.push(...round);
    update.save();
  }
  if (paid.length === 0) throw questsContract.problem('nothing_to_claim', 'No finished quest waits to be claimed.');
  return {
    questIds: paid.map(({ id }) => id),
    ...sumAwarded(paid),
    guild: guild.view(),
  };
}

export const quests = definePlugin(questsContract, {
  state,
  uses: [countersContract],
  operations: {
    list: (guild, { includeLocked }) => ({
      quests: new Journal(guild).list().filter(({ locked }) => includeLocked || !locked),
    }),
    claim,
    claimAll,
    show: (guild) => ({ quests: new Journal(guild).list() }),
    complete(guild, { id }) {
      const quest = getQuest(guild.content, id);
      const update = new Update(guild);
      const record = requireUnclaimed(update, quest);
      if (record.earned) throw new Problem('already_there', `"${id}" is finished, and waits to be claimed.`);
      const finished = update.finish(quest, record);
      update.save();
      return update.viewOf(quest, finished);
    },
  },
  listeners: {
    'counter.changed'(guild, change) {
      const counting = guild.content.derived(questIndex).byCounter.get(change.counterId);
      if (!counting) return;
      const journal = new Journal(guild);
      if (!counting.some((quest) => journal.isMovedBy(quest, change))) return;
      const update = new Update(guild);
      for (const quest of counting) update.count(quest, change);
      update.save();
    },
  },
  timers: { review: (guild) => new Update(guild).save() },
  facts: { quests: (guild, id) => new Journal(guild).isClaimed(id) },
  holders: [storedRewardHolders('quests', 'quests.*.earned', 'unclaimed quests')],
  bots: () => import('./bots.js'),
});
