import { writer } from '#actors';
import { DAY_MS } from '#content';
import { isInFuture, type SessionGrant } from '#platform';
import { LIMITS } from '#protocol';
import { withEntry } from '#server';
import type { GuildDraft } from '../guild/draft.js';

const SESSION_MS = LIMITS.refreshTokenDays * DAY_MS;

/** Stores a session or, if `generation` is unset, deletes it. */
const writeSession = writer<{ id: string; generation?: number; expires?: string }>({
  columns: { id: 'uuid', generation: 'int', expires: 'timestamptz' },
  key: ({ id }) => id,
  sql: (source) => [
    `INSERT INTO sessions (guild_id, id, generation, expires_at) SELECT * FROM ${source} WHERE generation IS NOT NULL
     ON CONFLICT (guild_id, id) DO UPDATE SET generation = excluded.generation, expires_at = excluded.expires_at`,
    `DELETE FROM sessions s USING ${source} r WHERE r.generation IS NULL AND (s.guild_id, s.id) = (r.actor, r.id)`,
  ],
});

export function grant(draft: GuildDraft, sessionId: string, generation: number): SessionGrant {
  // Plugins compare times with the founding date, so one that a wrong clock put in the future is corrected.
  if (isInFuture(draft.document.foundedAt, draft.now)) draft.update({ foundedAt: draft.now });
  const issuedAt = draft.now;
  const expiresAt = issuedAt + SESSION_MS;
  draft.remember({ sessions: withEntry(draft.state.sessions, sessionId, { generation, expiresAt }) });
  draft.writes.push(writeSession({ id: sessionId, generation, expires: new Date(expiresAt).toISOString() }));
  return { sessionId, generation, issuedAt };
}

export function end(draft: GuildDraft, sessionId: string): void {
  if (!draft.state.sessions.has(sessionId)) return;
  draft.remember({ sessions: withEntry(draft.state.sessions, sessionId) });
  draft.writes.push(writeSession({ id: sessionId }));
  draft.pushes.push({ event: 'session.ended', data: { sessionId } });
}

export function endSessions(draft: GuildDraft, except?: string): void {
  for (const sessionId of draft.state.sessions.keys()) if (sessionId !== except) end(draft, sessionId);
}
