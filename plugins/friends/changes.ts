// How a change of a link reaches the other guild.
import { withLookup, withOptions } from '#server';
import { friendsContract, type FriendStatus } from './contract/index.js';
import { eraseLinks, linkBetween, type LinkChange, writeLink } from './links.js';
import type { Guild } from './state.js';

const STATUS = { request: 'requested', accept: 'friends', end: 'removed' } as const;

export function changeLink(guild: Guild, otherId: string, change: LinkChange['change']): void {
  guild.write(writeLink({ otherId, change, at: new Date(guild.now) }));
  guild.send(friendsContract.messages.changed, otherId, { status: STATUS[change] });
  if (change === 'accept') guild.emit('friends.added', { guildId: otherId });
}

/** The receiver decides whether to listen, so that a blocked sender's command is the same as any other's. */
export const changed = withOptions<Guild, { status: FriendStatus }, void>(
  { evenIfDeleted: true },
  withLookup(
    async (guild, { status }) => {
      const [link, { blocked }] = await Promise.all([
        linkBetween(guild.database, guild.id, guild.senderId),
        guild.blocksBetween(guild.id, [guild.senderId]),
      ]);
      const isStillSo = status === 'removed' || link?.status === (status === 'requested' ? 'received' : 'friends');
      return isStillSo && blocked.length === 0;
    },
    (guild, { status }, isNews) => {
      // The sender wrote its row while this guild was being deleted.
      if (guild.isDeleted) return guild.write(eraseLinks({}));
      if (!isNews) return;
      guild.push('friends.changed', { guildId: guild.senderId, status });
      guild.emit('friends.notified', { guildId: guild.senderId, status });
      if (status === 'friends') guild.emit('friends.added', { guildId: guild.senderId });
    },
  ),
);
