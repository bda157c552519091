import { z } from 'zod';
import { goods, GOODS_KEYS } from './goods.js';
import { description, id, identity, ref } from './values.js';

export const weight = z.number().positive().max(1e9).default(1);

const entry = z.strictObject({
  weight: weight.describe('Its chance, relative to the weights of the other entries.'),
  rewards: goods.default({}).describe(`What it gives, which may be nothing. ${GOODS_KEYS}`),
  lootTableId: ref('lootTables').optional().describe('Also gives a draw from this table.'),
  tag: id.optional().describe('A word such as `epic`, for `pity` and for clients.'),
});

const pity = z.strictObject({
  tag: id.describe("The tag that is guaranteed. Some of this table's own entries must have it."),
  within: z
    .int()
    .min(1)
    .max(100_000)
    .describe('The number of draws within which the tag is guaranteed. With 10, at most 9 in a row lack it.'),
});

export const lootTable = z.strictObject({
  id: identity.id,
  description,
  rolls: z.int().min(1).max(100).default(1).describe('How many entries a draw takes. One may come more than once.'),
  pity: pity
    .optional()
    .describe(
      'Guarantees an entry with some tag after a run of draws without one. Each guild has its own count for each table.',
    ),
  secret: z.boolean().default(false).describe('Clients cannot read its odds.'),
  entries: z.array(entry).min(1).describe('The possible results of a roll.'),
});

export type LootTable = z.output<typeof lootTable>;
export type LootEntry = z.output<typeof entry>;

/** Whether the odds of a table that nests this one list its entries in place. Otherwise they only name it. */
export const isListedInPlace = ({ rolls, secret }: LootTable) => rolls === 1 && !secret;
