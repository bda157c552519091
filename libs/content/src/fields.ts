// The fields with which a plugin's content names other content. This file runs anywhere, browsers included.
import type { ReferenceKind } from './schema/known.js';
import { amounts, goods, price, reward } from './schema/goods.js';
import { identity, ref } from './schema/values.js';

/** Each id in one of these must exist in the pack, or its check fails with the file and the line. */
export const fields = {
  /** `id`, `name`, `description` and `asset`, to spread into an entry that players see. */
  identity,
  /** The id of an entry of a kind, which may be a plugin's. */
  ref: (kind: ReferenceKind | (string & {})) => ref(kind as ReferenceKind),
  /** Amounts by currency. */
  amounts,
  /** Amounts by currency, `relic:ID`, `item:ID`, `artifact:ID`, `vessel:ID` or `guildmaster:ID`. */
  goods,
  /** What `guild.pay` takes: a price in any of those assets. */
  price,
  /** What `guild.award` takes: goods, a loot table and a choice. */
  reward,
};
