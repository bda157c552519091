import { defineContract, forObservers, z } from '#contract';
import { attempt, boss, bossKey, prize } from './boss.js';
import { raids } from './content.js';
import * as operations from './operations.js';

const hit = bossKey.extend({
  battleId: z.string(),
  damage: z.int().describe('What counted, which is no more than the health that was left.'),
  health: z.int().describe('What the boss has left.'),
});

const rewarded = bossKey.extend({ damage: z.int(), isDefeated: z.boolean() });

export { boss, bossKey };

export const raidsContract = defineContract({
  name: 'raids',
  operations,
  content: { raids },
  messages: {
    /** The boss of that number, or the last. */
    look: { to: 'raid', input: z.object({ number: z.int().optional() }), output: boss.nullable(), readOnly: true },
    /** `at` is when the battle settled. */
    strike: { to: 'raid', input: z.object({ attempt, damage: z.int(), at: z.number() }) },
    /** Only a guild's first hit on a boss brings a `stake`. */
    struck: {
      to: 'guild',
      input: z.object({ hit, stake: z.object({ end: z.number(), assets: z.array(z.string()) }).optional() }),
    },
    missed: { to: 'guild', input: attempt },
    /** A guild asks for what it has not claimed, once the period is over. */
    collect: { to: 'raid', input: bossKey },
    prize: { to: 'guild', input: prize },
  },
  events: {
    hit: hit.extend({ isLastBlow: z.boolean() }).describe("The guild's battle has hurt a boss."),
    rewarded: rewarded.describe('The guild has claimed its rewards for a boss, or they have been mailed.'),
    defeated: forObservers(bossKey.extend({ killerId: z.string() }).describe('A boss has fallen.')),
  },
  pushes: {
    /** To the alliance's members. A `health` of 0 means that the boss has fallen. */
    damaged: hit.extend({ guildId: z.string() }),
    /** The guild's attack came too late or failed, and it has the attempt and the price back. */
    refunded: z.object({ raidId: z.string(), battleId: z.string() }),
  },
  problems: {
    no_alliance: [409, 'The guild is in no alliance'],
    raid_closed: [409, 'The raid is not open'],
    boss_defeated: [409, 'The boss has fallen'],
    raided_elsewhere: [409, 'The guild has attacked for another alliance in this period'],
    no_attempts: [409, 'The guild has no attempts left'],
    not_earned: [409, 'There is nothing to claim yet'],
  },
});

export type RaidsContract = typeof raidsContract;
export type BossKey = z.output<typeof bossKey>;
export type Boss = z.output<typeof boss>;
export type Attempt = z.output<typeof attempt>;
export type Prize = z.output<typeof prize>;
