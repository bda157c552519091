// The fields with which a plugin's content names other content. This file runs anywhere, browsers included.
import { calendar } from './schema/calendar.js';
import { condition, eventFormulas, eventName, guildFormula } from './schema/conditions.js';
import type { ReferenceKind } from './schema/known.js';
import { amounts, byAsset, goods, price, reward } from './schema/goods.js';
import { grants } from './schema/modifiers.js';
import { identity, ref } from './schema/values.js';

export type { Calendar } from './schema/calendar.js';
export type { GuildFormula } from './schema/conditions.js';
export type * from './schema/extensions.js';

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
  /** Makes a map from assets to values of a schema. */
  byAsset,
  /** Changes to attributes, as a perk has them. */
  modifiers: grants.modifiers,
  /** A window of time, or periods that recur. Read it with `periodAt`. */
  calendar,
  /** A formula over the guild, for `guild.meets` and `guild.require`. */
  condition,
  /** A numeric formula over the guild, for `guild.evaluate`. */
  formula: guildFormula,
  /** The name of one of a guild's events. */
  event: eventName,
  eventFormulas,
};
