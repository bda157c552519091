import type { Reward } from '../../schema/goods.js';
import { type Check, listed } from './design.js';

export const givesNothing = ({ rewards = {}, lootTableId, choiceTableId }: Partial<Reward>) =>
  Object.values(rewards).every((amount) => amount === 0) && !lootTableId && !choiceTableId;

const emptyLoot: Check = (design) => {
  for (const [{ entries }, spot] of design.entries('lootTables')) {
    if (entries.every(givesNothing)) spot.at('entries').warn('No entry has "rewards", so it never gives anything.');
  }
};

const nestedPityTags: Check = (design) => {
  for (const [{ pity, entries }, spot] of design.entries('lootTables')) {
    if (!pity) continue;
    for (const [{ tag, lootTableId = '' }, at] of listed(entries, spot.at('entries'))) {
      const nested = design.get('lootTables', lootTableId);
      if (tag === pity.tag || !nested?.entries.some((entry) => entry.tag === pity.tag)) continue;
      at.at('lootTableId').warn(
        `Pity counts only this table's own entries, so a "${pity.tag}" from "${lootTableId}" does not begin its count anew.`,
      );
    }
  }
};

export const REWARD_CHECKS = [emptyLoot, nestedPityTags];
