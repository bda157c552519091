import { z } from 'zod';
import { checkReference } from './known.js';
import { ref } from './values.js';

/** What can be won, bought and sold beside currencies: the prefix of its key, and its kind. */
export const GOODS_KINDS = { relic: 'relics', item: 'items', artifact: 'artifacts' } as const;

const count = z.int().min(0).max(1e12);

export const amounts = z.record(z.string(), count).superRefine((record, context) => {
  for (const key of Object.keys(record)) checkReference('currencies', key, context, [key]);
});

export const goods = z.record(z.string(), count).superRefine((record, context) => {
  for (const key of Object.keys(record)) {
    const [, prefix, id = key] = /^(relic|item|artifact):(.*)$/.exec(key) ?? [];
    checkReference(prefix ? GOODS_KINDS[prefix as keyof typeof GOODS_KINDS] : 'currencies', id, context, [key]);
  }
});

export const GOODS_KEYS = 'A key is a currency, `relic:ID`, `item:ID` or `artifact:ID`.';

export const sellsFor = amounts.optional().describe('What selling one copy pays. Without it, it cannot be sold.');

export const reward = z.strictObject({
  rewards: goods.default({}).describe(`What it always gives. ${GOODS_KEYS}`),
  lootTableId: ref('lootTables').optional().describe('Also gives a draw from this table.'),
  choiceTableId: ref('lootTables').optional().describe('Also lets the player pick one of three entries of this table.'),
});

export type Reward = z.output<typeof reward>;
