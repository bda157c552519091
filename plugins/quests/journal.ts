import {
  type CounterChange,
  countOf,
  own,
  periodAt,
  resolveStoredPeriod,
  tallyAfter,
  timeOrNull,
  toStoredPeriod,
  totalOf,
  viewOfReward,
} from '#server';
import { countsLifetime, type Quest, type QuestView } from './contract/index.js';
import { drawQuests } from './draw.js';
import { findQuest, questIndex } from './quest-index.js';
import type { Draw, QuestRecord, Reader, State } from './state.js';

/** Where a guild stands with its quests now. It works that out from the time, and changes nothing. */
export class Journal {
  private readonly draws = new Map<string, Draw | undefined>();

  constructor(
    protected readonly guild: Reader,
    protected readonly state: State = guild.state,
  ) {}

  /** The quest's record of this period. It gives undefined if the guild lacks the quest now: closed, or not drawn. */
  recordOf(quest: Quest): QuestRecord | undefined {
    const stored = this.storedRecord(quest);
    if (stored) return stored;
    if (!quest.poolId) {
      const period = periodAt(quest.resets, this.guild.now);
      return period && { period: toStoredPeriod(quest.resets, period) };
    }
    const draw = this.drawOf(quest.poolId);
    return draw?.questIds.includes(quest.id) ? { period: draw.period } : undefined;
  }

  isClaimed(id: string): boolean {
    const quest = findQuest(this.guild.content, id);
    return !!quest && this.storedRecord(quest)?.claimed === true;
  }

  /** A pool draws only quests that are unlocked, and those then stay so. */
  isUnlocked(quest: Quest): boolean {
    return quest.poolId !== undefined || this.meetsTerms(quest);
  }

  /** Whether the quest is finished, and its record does not say so yet. */
  isNewlyFinished(quest: Quest, record: QuestRecord): boolean {
    return !record.claimed && !record.earned && this.countOf(quest, record) >= quest.goal && this.isUnlocked(quest);
  }

  /** Whether a counter's change has to be stored for this quest. Most do not. */
  isMovedBy(quest: Quest, change: CounterChange): boolean {
    if (countsLifetime(quest) && change.total < quest.goal) return false;
    if (quest.poolId && !this.storedDraw(quest.poolId) && this.drawOf(quest.poolId)) return true;
    const record = this.recordOf(quest);
    return !!record && (this.tallyAfter(quest, record, change) !== record.tally || this.isNewlyFinished(quest, record));
  }

  viewOf(quest: Quest, record: QuestRecord): QuestView {
    const { id, goal, category = null } = quest;
    const isFinished = !!(record.claimed ?? record.earned);
    return {
      id,
      category,
      progress: isFinished ? goal : Math.min(goal, this.countOf(quest, record)),
      goal,
      claimed: !!record.claimed,
      locked: !isFinished && !this.isUnlocked(quest),
      resetsAt: timeOrNull(record.period?.end),
      ...viewOfReward(record.earned ?? quest),
    };
  }

  list(): QuestView[] {
    return this.guild.content.derived(questIndex).ordered.flatMap((quest) => {
      const record = this.recordOf(quest);
      return record ? this.viewOf(quest, record) : [];
    });
  }

  protected tallyAfter(quest: Quest, { claimed, earned, tally }: QuestRecord, change: CounterChange) {
    if (claimed || earned || countsLifetime(quest)) return tally;
    return tallyAfter(this.guild, tally, change, this.isUnlocked(quest));
  }

  protected storedRecord(quest: Quest): QuestRecord | undefined {
    const record = own(this.state.quests, quest.id);
    if (!record) return undefined;
    const { content, now } = this.guild;
    const calendar = quest.poolId ? content.get('questPools', quest.poolId).resets : quest.resets;
    if (!calendar && !record.period) return record;
    const period = resolveStoredPeriod(calendar, record.period, now);
    return period && (period === record.period ? record : { ...record, period });
  }

  protected storedDraw(poolId: string): Draw | undefined {
    const draw = own(this.state.draws, poolId);
    const period =
      draw && resolveStoredPeriod(this.guild.content.get('questPools', poolId).resets, draw.period, this.guild.now);
    return period && { ...draw, period };
  }

  /** Gives undefined while the pool is closed, or has nothing that the guild can do. */
  protected drawOf(poolId: string): Draw | undefined {
    if (!this.draws.has(poolId)) this.draws.set(poolId, this.storedDraw(poolId) ?? this.newDraw(poolId));
    return this.draws.get(poolId);
  }

  private newDraw(poolId: string): Draw | undefined {
    const { id, content, now } = this.guild;
    const { resets, draws } = content.get('questPools', poolId);
    const period = periodAt(resets, now);
    if (!period) return undefined;
    const unlocked = (content.derived(questIndex).byPool.get(poolId) ?? []).filter((quest) => this.meetsTerms(quest));
    const questIds = drawQuests(unlocked, draws, `${id} ${poolId} ${period.start}`);
    return questIds.length > 0 ? { period, questIds } : undefined;
  }

  private meetsTerms({ prerequisiteIds, requires }: Quest): boolean {
    return prerequisiteIds.every((id) => this.isClaimed(id)) && this.guild.meets(requires);
  }

  private countOf(quest: Quest, { tally }: QuestRecord): number {
    return countsLifetime(quest) ? totalOf(this.guild, quest.counterId) : countOf(this.guild, tally);
  }
}
