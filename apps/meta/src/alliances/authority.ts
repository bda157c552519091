import { type Permission, permission, Problem } from '#protocol';
import type { Seen } from './draft.js';
import type { AllianceState, Member } from './state.js';

export interface Authority {
  readonly rank: number;
  readonly permissions: readonly Permission[];
}

const LEADER: Authority = { rank: Infinity, permissions: permission.options };

/** The guild on whose behalf the alliance was called. */
export const caller = ({ context }: Seen): string => context.call?.by ?? '';

/** Nothing for a guild that is not a member. */
export function authorityOf({ document, members }: AllianceState, guildId: string): Authority | undefined {
  if (guildId === document.leaderId) return LEADER;
  const roleId = members.get(guildId)?.roleId;
  return document.roles.find(({ id }) => id === roleId);
}

/** The caller must be a member and, if one is named, have the permission. */
export function authorise(seen: Seen, needed?: Permission): Authority {
  const authority = authorityOf(seen.state, caller(seen));
  if (!authority) throw new Problem('forbidden', 'The guild is not a member of this alliance.');
  if (needed && !authority.permissions.includes(needed))
    throw new Problem('forbidden', `This needs the permission "${needed}".`);
  return authority;
}

export function requireAbove({ rank }: Authority, other: Authority | undefined): void {
  if (other && rank <= other.rank) throw new Problem('forbidden', 'This needs a higher rank.');
}

export function memberOf({ state }: Seen, guildId: string): Member {
  const member = state.members.get(guildId);
  if (!member) throw new Problem('not_found', `Guild ${guildId} is not a member.`);
  return member;
}
