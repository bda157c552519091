import { GUILD } from '#platform';
import { api, Problem } from '#protocol';
import { DELIVER } from '../guild/overview.js';
import { authorise, authorityOf, caller, memberOf, requireAbove } from './authority.js';
import { eraseChat } from './chat.js';
import { command, type Draft, type Handler, internal } from './draft.js';

/** The message with which a guild that no longer exists gives up its seat or request, and has its chat erased. */
export const GUILD_GONE = 'alliance.guildGone';

/** The longest-serving member of the highest rank. */
function heir({ state }: Draft): string | null {
  const rank = (guildId: string) => authorityOf(state, guildId)?.rank ?? 0;
  const ordered = [...state.members].sort(
    ([a, one], [b, other]) => rank(b) - rank(a) || +one.joinedAt - +other.joinedAt,
  );
  return ordered[0]?.[0] ?? null;
}

/** Succession is part of the same commit, so an alliance is never without a leader. */
function remove(draft: Draft, guildId: string): void {
  draft.setMember(guildId);
  if (guildId === draft.document.leaderId) draft.update({ leaderId: heir(draft) });
  if (draft.state.members.size > 0) return;
  for (const applicant of draft.state.requests.keys()) draft.setRequest(applicant);
  const { holdings } = draft.document;
  if (Object.keys(holdings).length > 0) draft.send({ kind: GUILD, id: guildId }, DELIVER, holdings, 'alliance.ended');
}

export const departure: Handler[] = [
  command(api.leaveAlliance, (draft) => {
    authorise(draft);
    remove(draft, caller(draft));
    draft.inform(caller(draft), 'left');
    return {};
  }),

  command(api.kickMember, (draft, { guildId }) => {
    const authority = authorise(draft, 'kick');
    memberOf(draft, guildId);
    requireAbove(authority, authorityOf(draft.state, guildId));
    remove(draft, guildId);
    draft.inform(guildId, 'kicked');
    return {};
  }),

  command(api.passLeadership, (draft, { guildId }) => {
    if (caller(draft) !== draft.document.leaderId) throw new Problem('forbidden', 'Only the leader may do this.');
    memberOf(draft, guildId);
    draft.update({ leaderId: guildId });
    return {};
  }),

  internal(GUILD_GONE, (draft) => {
    const guildId = draft.context.from?.id ?? '';
    eraseChat(draft, guildId);
    if (draft.state.requests.has(guildId)) draft.setRequest(guildId);
    if (!draft.state.members.has(guildId)) return;
    remove(draft, guildId);
    draft.inform(guildId, 'left');
  }),
];
