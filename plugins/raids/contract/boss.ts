// What a guild and a raid's actor tell each other. All of it is stored, so it takes ids that the release lacks.
import { goods, storedReward, z } from '#contract';

/** Names one boss. */
export const bossKey = z.object({ raidId: z.string(), allianceId: z.string(), number: z.int() });

/** A boss keeps the times and the rewards that the raid had when it was first hurt. */
export const bossTerms = bossKey.extend({
  name: z.string(),
  start: z.number(),
  end: z.number(),
  maxHealth: z.int(),
  pool: goods,
  killReward: storedReward.nullable(),
});

export const boss = bossTerms.extend({
  /** Each guild's damage, in the order of their first hits. */
  attackers: z.array(z.tuple([z.string(), z.int()])),
  killerId: z.string().nullable(),
  /** A share has been sent, so no more damage counts, whatever any clock says. */
  isSettled: z.boolean(),
});

/** What a guild paid for an attack, which it gets back if the attack does not count. */
export const attempt = z.object({
  boss: bossTerms,
  battleId: z.string(),
  price: goods,
  /** Which period of attempts it was taken from. */
  attemptsEnd: z.number(),
});

export const prize = bossKey.extend({
  name: z.string(),
  damage: z.int(),
  isDefeated: z.boolean(),
  reward: storedReward,
});
