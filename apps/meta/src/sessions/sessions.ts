import { randomUUID } from 'node:crypto';
import { type Call, writer } from '#actors';
import { END_SESSION, OPEN_SESSION, REFRESH_SESSION, type SessionClaim, type SessionGrant } from '#platform';
import { LIMITS, Problem } from '#protocol';
import type { Draft } from '../guild/draft.js';
import { found } from '../guild/founding.js';
import type { Handler } from '../guild/handlers.js';
import type { GuildState } from '../guild/state.js';
import { withEntry } from '../rules/collections.js';

const SESSION_MS = LIMITS.refreshTokenDays * 24 * 3600 * 1000;

/** Without a generation, the row is deleted. */
const writeSession = writer<{ id: string; generation?: number; expires?: string }>({
  columns: { id: 'uuid', generation: 'int', expires: 'timestamptz' },
  key: ({ id }) => id,
  sql: (source) => [
    `INSERT INTO sessions (guild_id, id, generation, expires_at) SELECT * FROM ${source} WHERE generation IS NOT NULL
     ON CONFLICT (guild_id, id) DO UPDATE SET generation = excluded.generation, expires_at = excluded.expires_at`,
    `DELETE FROM sessions s USING ${source} r WHERE r.generation IS NULL AND (s.guild_id, s.id) = (r.actor, r.id)`,
  ],
});

const ended = () => new Problem('session_ended', 'Sign in again.');

export function admit({ sessions }: GuildState, { sessionId }: Call): void {
  if (sessionId !== undefined && !sessions.has(sessionId)) throw ended();
}

function grant(draft: Draft, sessionId: string, generation: number): SessionGrant {
  const issuedAt = draft.now;
  const expiresAt = issuedAt + SESSION_MS;
  draft.remember({ sessions: withEntry(draft.state.sessions, sessionId, { generation, expiresAt }) });
  draft.writes.push(writeSession({ id: sessionId, generation, expires: new Date(expiresAt).toISOString() }));
  return { sessionId, generation, issuedAt };
}

function end(draft: Draft, sessionId: string): void {
  if (!draft.state.sessions.has(sessionId)) return;
  draft.remember({ sessions: withEntry(draft.state.sessions, sessionId) });
  draft.writes.push(writeSession({ id: sessionId }));
  draft.pushes.push({ event: 'session.ended', data: { sessionId } });
}

function open(draft: Draft): SessionGrant {
  if (draft.document.version === 0) found(draft);
  for (const [sessionId, { expiresAt }] of draft.state.sessions) {
    if (expiresAt <= draft.now || draft.state.sessions.size >= LIMITS.sessionsPerGuild) end(draft, sessionId);
  }
  return grant(draft, randomUUID(), 1);
}

function refresh(draft: Draft, { sessionId, generation }: SessionClaim): SessionGrant | Problem {
  const session = draft.state.sessions.get(sessionId);
  if (!session || session.expiresAt <= draft.now) return ended();
  if (session.generation === generation) return grant(draft, sessionId, generation + 1);
  // Two parties hold this session's tokens, and one of them is not the player.
  end(draft, sessionId);
  return new Problem('session_ended', 'This refresh token was already spent, so its session is over. Sign in again.');
}

function signOut(draft: Draft, { sessionId }: SessionClaim) {
  end(draft, sessionId);
  return {};
}

export const sessions: Handler[] = [
  { op: OPEN_SESSION, rule: open },
  { op: REFRESH_SESSION, rule: refresh },
  { op: END_SESSION, rule: signOut },
];
