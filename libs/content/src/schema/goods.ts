import { z } from 'zod';
import { checkReference } from './known.js';
import { ref } from './values.js';

/** What a guild can hold beside currencies: the prefix of its key, and its kind. */
export const GOODS_KINDS = {
  relic: 'relics',
  item: 'items',
  artifact: 'artifacts',
  vessel: 'vessels',
  guildmaster: 'guildmasters',
} as const;

/** The kind and the id that a key of goods names. A key without a known prefix names a currency. */
export function entryOfAsset(
  asset: string,
): [kind: (typeof GOODS_KINDS)[keyof typeof GOODS_KINDS] | 'currencies', id: string] {
  const [, prefix = '', id = ''] = /^(\w+):(.*)$/.exec(asset) ?? [];
  return Object.hasOwn(GOODS_KINDS, prefix)
    ? [GOODS_KINDS[prefix as keyof typeof GOODS_KINDS], id]
    : ['currencies', asset];
}

/** A guild uses only one copy of a vessel or a guildmaster, so any other is a duplicate. */
export const isCharacter = (asset: string) => asset.startsWith('vessel:') || asset.startsWith('guildmaster:');

const count = z.int().min(0).max(1e12);

export const amounts = z.record(z.string(), count).superRefine((record, context) => {
  for (const key of Object.keys(record)) checkReference('currencies', key, context, [key]);
});

export const byAsset = <Value extends z.ZodType>(value: Value) =>
  z.record(z.string(), value).superRefine((record, context) => {
    for (const key of Object.keys(record)) checkReference(...entryOfAsset(key), context, [key]);
  });

export const goods = byAsset(count);

/** Any asset can be a price. Copies are paid only from those that the guild has to spare. */
export const price = goods;

export const GOODS_KEYS = 'A key is a currency, `relic:ID`, `item:ID`, `artifact:ID`, `vessel:ID` or `guildmaster:ID`.';

export const sellsFor = amounts.optional().describe('What selling one copy pays. Without it, it cannot be sold.');

export const duplicateRewards = goods
  .superRefine((record, context) => {
    const message = 'A duplicate cannot turn into a vessel or a guildmaster, which could be a duplicate in turn.';
    for (const key of Object.keys(record).filter(isCharacter))
      context.addIssue({ code: 'custom', message, path: [key] });
  })
  .optional()
  .describe('What a guild that already has it gets instead. Without this, the guild keeps a spare copy.');

export const reward = z.strictObject({
  rewards: goods.default({}).describe(`What it always gives. ${GOODS_KEYS}`),
  lootTableId: ref('lootTables').optional().describe('Also gives a draw from this loot table.'),
  choiceTableId: ref('lootTables').optional().describe('Also lets the player pick one of three entries of this table.'),
});

export type Reward = z.output<typeof reward>;
