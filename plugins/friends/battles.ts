import { type BattleEnd, type MessageInput, Problem, withLookup } from '#server';
import { friendsContract } from './contract/index.js';
import { requireFriend } from './requests.js';
import type { Guild, Operations, Reader } from './state.js';

async function teamOfFriend(guild: Reader, guildId: string) {
  await requireFriend(guild, guildId);
  const friend = (await guild.readGuilds([guildId])).get(guildId);
  try {
    // The battle is fought under the caller's release, which an overlay may make another than the friend's.
    const team = friend && !friend.isBanned && guild.underLiveRelease(friend.team());
    if (team) return team;
  } catch (error) {
    // Its refusal would read as if it were about the caller's own lineup.
    if (!(error instanceof Problem)) throw error;
  }
  throw new Problem('no_opponent', 'That friend has no lineup that can fight now.');
}

export const battle: Operations['battle'] = withLookup(
  (guild, { guildId }) => teamOfFriend(guild, guildId),
  (guild, { guildId }, team) => guild.startBattle({ kind: 'friendly', team, defenderId: guildId, isFriendly: true }),
);

const DEFENDERS_RESULT = { a: 'loss', b: 'win', draw: 'draw' } as const;

export function endBattle(guild: Guild, { id: battleId, defenderId, winner }: BattleEnd): void {
  if (winner === null || defenderId === null) return;
  guild.emit('friends.battled', { battleId, guildId: defenderId, won: winner === 'a' });
  guild.send(friendsContract.messages.defended, defenderId, { battleId, result: DEFENDERS_RESULT[winner] });
}

/** The friendship may have ended, as by a block, while the battle was fought. */
export const defended = withLookup(
  (guild) => requireFriend(guild, guild.senderId),
  (guild: Guild, { battleId, result }: MessageInput<typeof friendsContract.messages.defended>) => {
    guild.push('friends.defended', { battleId, guildId: guild.senderId });
    guild.emit('friends.defended', { battleId, guildId: guild.senderId, result });
  },
);
