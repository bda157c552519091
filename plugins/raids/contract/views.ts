import { goods, rewardView, timestamp, z } from '#contract';

export const bossView = z
  .object({
    allianceId: z.string(),
    number: z.int().describe("Counts the alliance's bosses of this raid, from 1."),
    startsAt: timestamp,
    endsAt: timestamp,
    maxHealth: z.int(),
    health: z.int(),
    killerId: z.string().nullable().describe('The guild that struck the last blow.'),
    pool: goods,
    killReward: rewardView.nullable(),
  })
  .meta({ id: 'RaidBoss' });

export const attackersView = z
  .array(
    z.object({
      guildId: z.string(),
      name: z.string().describe('Empty for a guild that has been deleted since.'),
      damage: z.int(),
      share: goods.describe('Its part of the pool, if nothing more happens.'),
    }),
  )
  .describe('The most damage first.');

export const raidView = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  asset: z.string().optional(),
  encounterId: z.string(),
  price: goods,
  isLocked: z.boolean().describe('The guild does not meet `requires`.'),
  nextStartsAt: timestamp.nullable(),
  attemptsLeft: z.int().nullable().describe('Null if they are not limited.'),
  attemptsResetAt: timestamp.nullable(),
  boss: bossView
    .nullable()
    .describe(
      "That of the alliance for which it has attacked in this period, or else its own alliance's. Null while the raid is closed, and without an alliance.",
    ),
  damage: z.int().describe("The guild's own, to that boss."),
  canClaim: z.boolean(),
  claimed: z.boolean(),
});
