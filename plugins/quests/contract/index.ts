import { defineContract, goods, z } from '#contract';
import { checkPool, checkQuest } from './checks.js';
import { type Quest, quest, questPool } from './content.js';
import * as operations from './operations.js';

export { countsLifetime, type Quest, type QuestPool } from './content.js';
export type { QuestView } from './operations.js';

const named = z.object({ questId: z.string(), category: z.string().nullable() });

export const questsContract = defineContract({
  name: 'quests',
  operations,
  content: {
    quests: {
      schema: quest,
      description: 'A goal on a counter, with a reward: a quest, an achievement or a step of a tutorial.',
      public: ['name', 'description', 'asset', 'category', 'goal', 'prerequisiteIds'],
      check: checkQuest,
      trades: (reward: Quest) => [{ path: [], reward, isLimited: true }],
    },
    questPools: {
      schema: questPool,
      description: 'Draws some of its quests for each guild and period.',
      check: checkPool,
    },
  },
  facts: {
    quests: { description: 'The quest is claimed; one that resets, in this period.', of: 'quests', type: 'boolean' },
  },
  events: {
    'quest.completed': named.describe('The guild has reached the goal of a quest.'),
    'quest.claimed': named.extend({ rewards: goods }).describe("The guild has taken a quest's reward."),
    'quest.mailed': z
      .object({ questId: z.string() })
      .describe('A quest has ended with its reward unclaimed, which is mailed.'),
  },
  pushes: { 'quest.completed': named },
  problems: {
    quest_unfinished: [409, 'The quest has not reached its goal'],
    nothing_to_claim: [409, 'No reward is waiting'],
  },
});
