import { z } from 'zod';
import { amounts, contentId, goods } from './values.js';

/** The fields of an input that name a reward's tables. */
export const rewardTables = {
  lootTableId: contentId.optional().describe('Also gives a draw from this table.'),
  choiceTableId: contentId.optional().describe('Also lets the player pick one of three entries of this table.'),
};

/** The schema for a reward in a state or a message. Unlike `fields.reward`, it accepts ids that the release lacks. */
export const storedReward = z.object({
  rewards: amounts,
  lootTableId: z.string().optional(),
  choiceTableId: z.string().optional(),
});

const tableId = z.string().optional().describe('For `odds.get`.');

/** A reward that is still to be had. Spread its `shape` to add these fields to an entry. */
export const rewardView = z.object({
  rewards: goods,
  hasLoot: z.boolean().describe('It also gives something by chance.'),
  hasChoice: z.boolean().describe('It also gives a pick of one of three.'),
  lootTableId: tableId,
  choiceTableId: tableId,
});

export const pityView = z
  .object({
    lootTableId: z.string(),
    tag: z.string(),
    within: z.int(),
    count: z.int().describe("The guild's draws in a row without the tag. At one below `within`, the next has it."),
  })
  .meta({ id: 'Pity' });

export const odds = z.object({
  rewards: goods,
  chance: z.number().describe('For one roll, from 0 to 1, before pity.'),
  chanceWithPity: z.number().describe('Its share of all rolls in the long run.'),
  tags: z.array(z.string()),
  lootTableId: z
    .string()
    .optional()
    .describe('It also gives a draw from this table, which is secret or has several rolls.'),
});

export type RewardView = z.infer<typeof rewardView>;
export type PityView = z.infer<typeof pityView>;
export type Odds = z.infer<typeof odds>;
