// Caps what throwaway accounts can do to a rating. A cap only shrinks a change, and does so for both sides alike.
import { addToTally, own, talliedToday } from '#server';
import type { ArenaRecord, Guild } from './state.js';

/** The most opponents whose attacks are remembered in a day. Attacks on any more move no rating. */
const MOST_OPPONENTS = 200;

export type RatingSources = Pick<ArenaRecord, 'byDefence' | 'byNewGuilds'>;

/** One guild's part in a battle. */
export interface Side {
  readonly isDefence: boolean;
  readonly isOpponentNew: boolean;
}

/** Counts an attack, and gives whether it may move ratings. */
export function countAttack(guild: Guild, opponentId: string): boolean {
  const { enabled, ratedAttacksPerPair } = guild.content.settings.fairPlay;
  if (!enabled) return true;
  const today = talliedToday(guild.state.attacks, guild.now);
  const before = own(today, opponentId) ?? 0;
  if (before >= ratedAttacksPerPair || (before === 0 && Object.keys(today).length >= MOST_OPPONENTS)) return false;
  guild.set({ attacks: addToTally(guild.state.attacks, guild.now, { [opponentId]: 1 }) });
  return true;
}

/** As much of a change as one side's caps allow. An attacker's loss is its own choice, so nothing of its own caps that. */
export function capped(
  { content }: Guild,
  change: number,
  sources: RatingSources,
  { isDefence, isOpponentNew }: Side,
): number {
  const { enabled, defenceRatingCap, newGuildRatingCap } = content.settings.fairPlay;
  if (!enabled) return change;
  const { byDefence = 0, byNewGuilds = 0 } = sources;
  if (change < 0)
    return isDefence && isOpponentNew ? Math.min(0, Math.max(change, -newGuildRatingCap - byNewGuilds)) : change;
  const room = Math.min(
    isDefence ? defenceRatingCap - byDefence : change,
    isOpponentNew ? newGuildRatingCap - byNewGuilds : change,
  );
  return Math.max(0, Math.min(change, room));
}

export const withChange = (record: ArenaRecord, change: number, { isDefence, isOpponentNew }: Side): ArenaRecord => ({
  ...record,
  rating: record.rating + change,
  ...(isDefence && { byDefence: (record.byDefence ?? 0) + change }),
  ...(isOpponentNew && { byNewGuilds: (record.byNewGuilds ?? 0) + change }),
});
