import { eraseReceipts, Problem, releaseName } from '#server';
import { authorise, authorityOf, memberOf, requireAbove } from './authority.js';
import { dropAllBans, setBan } from './ban-rows.js';
import { inform, setMember, setRequest, writeSlug } from './rows.js';
import { ALLIANCE, type Alliance, type Operations } from './state.js';
import { payHeir } from './treasury.js';

/** The longest-serving member of the highest rank. */
function heir(alliance: Alliance): string | null {
  const rank = (guildId: string) => authorityOf(alliance, guildId)?.rank ?? 0;
  const ordered = [...alliance.cache.members].sort(
    ([a, one], [b, other]) => rank(b) - rank(a) || +one.joinedAt - +other.joinedAt,
  );
  return ordered[0]?.[0] ?? null;
}

/** Succession is part of the same commit, so an alliance is never without a leader. */
function remove(alliance: Alliance, guildId: string, status: 'left' | 'kicked'): void {
  setMember(alliance, guildId);
  if (guildId === alliance.state.leaderId) alliance.set({ leaderId: heir(alliance) });
  if (alliance.cache.members.size === 0) end(alliance, guildId);
  inform(alliance, guildId, status);
}

function end(alliance: Alliance, lastMemberId: string): void {
  for (const applicant of alliance.cache.requests.keys()) setRequest(alliance, applicant);
  alliance.set({ heirId: lastMemberId });
  payHeir(alliance);
  alliance.write(writeSlug({ id: alliance.id, slug: null }), releaseName(alliance.id, ALLIANCE.kind), dropAllBans({}));
  alliance.rerankEverywhere(alliance.id);
  alliance.emit('alliance.ended', {});
}

export function kick(alliance: Alliance, guildId: string): void {
  const authority = authorise(alliance, 'kick');
  memberOf(alliance, guildId);
  requireAbove(authority, authorityOf(alliance, guildId));
  remove(alliance, guildId, 'kicked');
  setBan(alliance, guildId, 'kick');
}

export function guildGone(alliance: Alliance): void {
  const guildId = alliance.senderId;
  alliance.write(eraseReceipts({ guildId }));
  setBan(alliance, guildId);
  if (alliance.state.describedBy === guildId) alliance.set({ describedBy: null });
  if (alliance.cache.requests.has(guildId)) setRequest(alliance, guildId);
  if (alliance.cache.members.has(guildId)) remove(alliance, guildId, 'left');
}

export const departure: Operations = {
  leaveAlliance(alliance) {
    authorise(alliance);
    remove(alliance, alliance.senderId, 'left');
    return {};
  },

  kickMember(alliance, { guildId }) {
    kick(alliance, guildId);
    return {};
  },

  passLeadership(alliance, { guildId }) {
    if (alliance.senderId !== alliance.state.leaderId) throw new Problem('forbidden', 'Only the leader may do this.');
    memberOf(alliance, guildId);
    alliance.set({ leaderId: guildId });
    return {};
  },
};
