import { randomUUID } from 'node:crypto';
import type { Call } from '#actors';
import {
  END_SESSION,
  type LinkProof,
  OPEN_SESSION,
  REFRESH_SESSION,
  type SessionClaim,
  type SessionGrant,
} from '#platform';
import { api, LIMITS, Problem } from '#protocol';
import type { GuildDraft } from '../guild/draft.js';
import { found } from '../guild/founding.js';
import type { Handler } from '../guild/handlers.js';
import type { GuildState } from '../guild/state.js';
import { countActive } from '../ledger/metrics.js';
import { refuseBanned } from './bans.js';
import { end, grant } from './session-rows.js';
import { predatesReset } from './suspension.js';

const ended = () => new Problem('session_ended', 'Sign in again.');

/**
 * These ops end the caller's session, yet a retry must get the stored answer. So their handlers check the session
 * themselves.
 */
const ENDS_OWN_SESSION: string[] = [api.signOutEverywhere.name, api.deleteAccount.name];

export function admit({ sessions }: GuildState, { id, sessionId, op }: Call): void {
  if (sessionId === undefined) return;
  if (sessions.has(sessionId)) countActive(id);
  else if (!ENDS_OWN_SESSION.includes(op)) throw ended();
}

export function requireSession({ state, context }: GuildDraft): string {
  const sessionId = context.call?.sessionId ?? '';
  if (!state.sessions.has(sessionId)) throw ended();
  return sessionId;
}

export function open(draft: GuildDraft): SessionGrant {
  if (draft.document.deletedAt !== null) throw new Problem('unavailable', 'The guild has just been deleted.');
  refuseBanned(draft);
  const isNew = draft.document.version === 0;
  if (isNew) found(draft);
  for (const [sessionId, { expiresAt }] of draft.state.sessions) {
    if (expiresAt <= draft.now || draft.state.sessions.size >= LIMITS.sessionsPerGuild) end(draft, sessionId);
  }
  draft.emit('guild.signedIn', { isNew });
  return grant(draft, randomUUID(), 1);
}

function openByLink(draft: GuildDraft, { linkedAt }: LinkProof): SessionGrant {
  if (!predatesReset(draft.document, linkedAt)) return open(draft);
  throw new Problem('identity_suspended', 'The password was reset. Sign in with it, and link this again.');
}

function refresh(draft: GuildDraft, { sessionId, generation }: SessionClaim): SessionGrant | Problem {
  refuseBanned(draft);
  const session = draft.state.sessions.get(sessionId);
  if (!session || session.expiresAt <= draft.now) return ended();
  if (session.generation === generation) return grant(draft, sessionId, generation + 1);
  // A refresh token was used twice, so it may have been stolen. Ending the session locks the thief out.
  end(draft, sessionId);
  return new Problem('session_ended', 'This refresh token was already spent, so its session is over. Sign in again.');
}

function signOut(draft: GuildDraft, { sessionId }: SessionClaim) {
  end(draft, sessionId);
  return {};
}

export const sessions: Handler[] = [
  { op: OPEN_SESSION, command: openByLink },
  { op: REFRESH_SESSION, command: refresh },
  { op: END_SESSION, command: signOut },
];
