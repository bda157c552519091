import { goods, storedReward, z } from '#contract';
import { type Frozen, type Guild, type GuildSnapshot, storedPeriod, tally } from '#server';
import type { tracksContract } from './contract/index.js';

const earned = storedReward.extend({ tier: z.int(), lane: z.enum(['free', 'paid']) });
const purchase = z.object({ purchaseId: z.string(), productId: z.string() });

const season = z.object({
  /** The track's, for the mail if the track leaves the release. */
  name: z.string(),
  /** A track that never resets has neither a period nor a tally. */
  period: storedPeriod.optional(),
  tally: tally.optional(),
  /** The highest tier reached. A free reward up to it is either waiting or claimed. */
  tier: z.int(),
  /** The same for the paid lane: the last tier whose paid reward has been earned. */
  paidTier: z.int(),
  /** On the terms on which they were earned. */
  waiting: z.array(earned),
  isPaid: z.boolean(),
  /** The purchase that opened the paid lane, if one did. */
  pass: purchase.optional(),
  goneAt: z.number().optional(),
});

const pass = purchase.extend({
  /** How many seasons it can still open. */
  spare: z.int(),
  /** How many it lost by a refund, which a store may reverse. */
  refunded: z.int(),
  /** Some track has named its product. */
  isForTrack: z.boolean(),
  changedAt: z.number(),
});

/** What the paid lane of one season has given, where a purchase opened it. */
const payout = z.object({
  id: z.string(),
  purchaseId: z.string(),
  goods,
  /** Its choices that wait to be picked, whose goods are not known yet. */
  choiceIds: z.array(z.string()),
  isRefunded: z.boolean(),
});

export const state = z.object({
  /** By track. */
  seasons: z.record(z.string(), season).default({}),
  /** Purchases that have opened no lane yet, the oldest first. */
  passes: z.array(pass).default([]),
  /** The oldest first. */
  payouts: z.array(payout).default([]),
});

export type Earned = Frozen<z.output<typeof earned>>;
export type Purchase = Frozen<z.output<typeof purchase>>;
export type Season = Frozen<z.output<typeof season>>;
export type Pass = Frozen<z.output<typeof pass>>;
export type Payout = Frozen<z.output<typeof payout>>;
export type Reader = GuildSnapshot<typeof tracksContract, z.output<typeof state>>;
export type Writer = Guild<typeof tracksContract, z.output<typeof state>>;
