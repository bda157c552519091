import { Problem, refuseMuted } from '#server';
import { type Permission, permission } from './contract/views.js';
import type { Alliance, Member, Reader } from './state.js';

export interface Authority {
  readonly rank: number;
  readonly permissions: readonly Permission[];
}

const LEADER: Authority = { rank: Infinity, permissions: permission.options };

export const authorityIn = (
  { leaderId, roles }: Alliance['state'],
  guildId: string,
  roleId: string | undefined,
): Authority | undefined => (guildId === leaderId ? LEADER : roles.find(({ id }) => id === roleId));

/** Nothing for a guild that is not a member. */
export const authorityOf = ({ state, cache }: Alliance | Reader, guildId: string): Authority | undefined =>
  authorityIn(state, guildId, cache.members.get(guildId)?.roleId);

/** The caller must be a member and, if one is named, have the permission. */
export function authorise(alliance: Alliance | Reader, needed?: Permission): Authority {
  const authority = authorityOf(alliance, alliance.senderId);
  if (!authority) throw new Problem('forbidden', 'The guild is not a member of this alliance.');
  if (needed && !authority.permissions.includes(needed))
    throw new Problem('forbidden', `This needs the permission "${needed}".`);
  return authority;
}

/** For anything that reaches other players unasked. */
export async function refuseMutedSender(alliance: Reader): Promise<void> {
  const sender = (await alliance.guilds([alliance.senderId])).get(alliance.senderId);
  if (sender) refuseMuted(sender);
}

export function requireAbove({ rank }: Authority, other: Authority | undefined): void {
  if (other && rank <= other.rank) throw new Problem('forbidden', 'This needs a higher rank.');
}

export function memberOf({ cache }: Alliance, guildId: string): Member {
  const member = cache.members.get(guildId);
  if (!member) throw new Problem('not_found', `Guild ${guildId} is not a member.`);
  return member;
}
