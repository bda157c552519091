import type { Goods } from '#actors';
import type { Reward } from '#content';
import type { RewardView } from '#protocol';

/** The result of paying a reward. */
export interface Awarded {
  /** What the guild got, as its ledger shows it. */
  readonly rewards: Goods;
  /** The vessels and guildmasters that it already had, and that have turned into some of the `rewards`. */
  readonly duplicates: Goods;
  /** The tags of the loot's entries. */
  readonly tags: readonly string[];
  /** The choice that now waits for the player. */
  readonly choiceId: string | null;
}

/** Shows a reward to a client, as `rewardView` describes it. */
export const viewOfReward = ({ rewards = {}, lootTableId, choiceTableId }: Partial<Reward>): RewardView => ({
  rewards,
  hasLoot: lootTableId !== undefined,
  hasChoice: choiceTableId !== undefined,
  lootTableId,
  choiceTableId,
});
