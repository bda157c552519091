import type { Chore } from '#server';
import type { mailContract } from './contract/index.js';

/**
 * Mail to all reaches the guilds founded before it was sent, so one that a wrong clock dated in the future would reach every
 * new guild until then. Its date must be ahead of both PostgreSQL's clock and the game's, since either may be the wrong one.
 */
export const repairTimes: Chore<typeof mailContract> = {
  everyMs: 60_000,
  run: ({ database, now }) => database.$executeRaw`
    UPDATE mail SET sent_at = greatest(now(), ${new Date(now)}::timestamptz)
    WHERE guild_id IS NULL AND sent_at > greatest(now(), ${new Date(now)}::timestamptz) + interval '1 minute'`,
};
