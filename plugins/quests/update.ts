import {
  type CounterChange,
  expireIfRemoved,
  mailEarned,
  NEVER,
  nextPeriod,
  own,
  pausedUnless,
  payEarned,
  periodIfActive,
  type Reward,
  toStoredReward,
} from '#server';
import { mailContract } from '../mail/contract/index.js';
import type { Quest } from './contract/index.js';
import { Journal } from './journal.js';
import { findQuest, questIndex } from './quest-index.js';
import type { Draw, QuestRecord, Writer } from './state.js';

/** A change to a guild's quests. It begins by closing what has ended, and `save` stores it. */
export class Update extends Journal {
  declare protected readonly guild: Writer;
  declare protected readonly state: { quests: Record<string, QuestRecord>; draws: Record<string, Draw> };

  constructor(guild: Writer) {
    super(guild, { quests: { ...guild.state.quests }, draws: { ...guild.state.draws } });
    const { quests, draws } = this.state;
    for (const [id, stored] of Object.entries(quests)) {
      const record = this.review(id, stored);
      if (record) quests[id] = record;
      else delete quests[id];
    }
    for (const [id, { period }] of Object.entries(draws)) {
      const isOpen = guild.content.find('questPools', id)
        ? this.storedDraw(id)
        : period.end < NEVER && periodIfActive(period, guild.now);
      if (!isOpen) delete draws[id];
    }
  }

  count(quest: Quest, change: CounterChange): void {
    this.keepDraw(quest.poolId);
    const record = this.recordOf(quest);
    const tally = record && this.tallyAfter(quest, record, change);
    if (tally !== record?.tally) this.state.quests[quest.id] = { ...record, tally };
  }

  /** Keeps the quest's terms as they are now, and gives its new record. */
  finish(quest: Quest, { period }: QuestRecord): QuestRecord {
    const finished = { questId: quest.id, category: quest.category ?? null };
    this.keepDraw(quest.poolId);
    this.guild.emit('quest.completed', finished);
    this.guild.notify([this.guild.id], 'quest.completed', finished);
    return (this.state.quests[quest.id] = { period, earned: { name: quest.name, ...toStoredReward(quest) } });
  }

  /** The reward that waits for this quest, if one does. */
  earnedOf(quest: Quest): Reward | undefined {
    const record = this.recordOf(quest);
    return (record && this.isNewlyFinished(quest, record) ? this.finish(quest, record) : record)?.earned;
  }

  pay(quest: Quest, earned: Reward) {
    this.state.quests[quest.id] = { period: this.recordOf(quest)?.period, claimed: true };
    const paid = payEarned(this.guild, 'quests.claim', quest.id, earned);
    this.guild.emit('quest.claimed', { questId: quest.id, category: quest.category ?? null, rewards: paid.rewards });
    return paid;
  }

  save(): void {
    const { guild, state } = this;
    const { ordered, conditionalPools } = guild.content.derived(questIndex);
    // Such a pool is drawn before a guild's first call of each period, or the list could change as the guild plays.
    for (const { id } of conditionalPools) this.keepDraw(id);
    // Conditions read the stored state, so a quest that a claim has unlocked is seen only after this.
    guild.set(state);
    const before = { ...state.quests };
    for (const quest of ordered) this.earnedOf(quest);
    if (ordered.some(({ id }) => own(state.quests, id) !== own(before, id))) guild.set(state);
    const times = [
      ...Object.values(state.quests).map(({ earned, period }) => earned && period?.end),
      ...conditionalPools.map(({ id, resets }) => this.drawOf(id)?.period.end ?? nextPeriod(resets, guild.now)?.start),
    ];
    const dueAt = Math.min(NEVER, ...times.map((time) => time ?? NEVER));
    guild.schedule('review', {}, dueAt, { key: 'review', lazy: true, orOnRelease: true });
  }

  private keepDraw(poolId: string | undefined): void {
    const draw = poolId && this.drawOf(poolId);
    if (draw) this.state.draws[poolId] = draw;
  }

  /** Mails what can no longer be claimed, and gives the record, or undefined if it need no longer be stored. */
  private review(id: string, stored: QuestRecord): QuestRecord | undefined {
    const { guild } = this;
    const quest = findQuest(guild.content, id);
    let record = quest ? this.storedRecord(quest) : periodIfActive(stored.period, guild.now) && stored;
    if (stored.earned && !(quest && record)) {
      const notice = {
        subject: stored.earned.name,
        details: { questId: id },
        reason: 'quests.unclaimed',
        reference: id,
      };
      mailEarned(guild, mailContract.messages.send, notice, [stored.earned]);
      guild.emit('quest.mailed', { questId: id });
      record &&= { period: record.period, claimed: true };
    }
    if (record?.tally) record = { ...record, tally: pausedUnless(guild, record.tally, quest?.counterId) };
    return record && expireIfRemoved(record, !!quest, guild.now);
  }
}
