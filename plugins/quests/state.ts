import { storedReward, z } from '#contract';
import { type Frozen, type Guild, type GuildSnapshot, storedPeriod, tally } from '#server';
import type { questsContract } from './contract/index.js';

const record = z.object({
  /** A quest that never resets has none. */
  period: storedPeriod.optional(),
  tally: tally.optional(),
  /** The terms on which it was finished, until it is claimed. */
  earned: storedReward.extend({ name: z.string() }).optional(),
  claimed: z.literal(true).optional(),
  goneAt: z.number().optional(),
});

const draw = z.object({ period: storedPeriod, questIds: z.array(z.string()) });

export const state = z.object({
  /** By id, the quests that the guild has begun. One that counts a lifetime total has no record until it is finished. */
  quests: z.record(z.string(), record).default({}),
  /** By pool. A draw is stored with the guild's first progress, so that no release can give it further quests. */
  draws: z.record(z.string(), draw).default({}),
});

export type State = Frozen<z.output<typeof state>>;
export type QuestRecord = Frozen<z.output<typeof record>>;
export type Draw = Frozen<z.output<typeof draw>>;
export type Reader = GuildSnapshot<typeof questsContract, z.output<typeof state>>;
export type Writer = Guild<typeof questsContract, z.output<typeof state>>;
