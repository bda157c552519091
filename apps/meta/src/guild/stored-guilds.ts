import { validate as isUuid } from 'uuid';
import type { Database } from '#store';
import { type GuildState, readDocument } from './state.js';

const NONE = new Map<string, never>();

/** Reads living guilds as they were last committed, without their actors. Their sessions, saves and battles are left out. */
export async function storedGuilds(database: Database, ids: readonly string[]) {
  const rows = await database.$queryRaw<{ id: string; document: unknown; seenAt: Date | null }[]>`
    SELECT id, document, at AS "seenAt" FROM guilds LEFT JOIN last_seen ON guild_id = id
    WHERE id = ANY (${ids.filter(isUuid)}::uuid[]) AND name <> ''`;
  return rows.map(({ id, document, seenAt }) => {
    const state: GuildState = { document: readDocument(document), sessions: NONE, saves: NONE, pending: NONE };
    return { id, state, lastSeenAt: seenAt?.getTime() ?? state.document.foundedAt };
  });
}
