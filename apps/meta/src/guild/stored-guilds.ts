// Reads living guilds as they were last committed, without their actors. Their sessions, saves and battles are left out.
import { NIL } from 'uuid';
import { batchedRead } from '#server';
import { anyOf, type Database, Prisma } from '#store';
import { type GuildState, readDocument } from './state.js';

const NONE = new Map<string, never>();

export interface StoredGuildState {
  readonly id: string;
  readonly state: GuildState;
  readonly lastSeenAt: number;
}

async function select(database: Database, condition: Prisma.Sql): Promise<StoredGuildState[]> {
  const rows = await database.query<{ id: string; document: unknown; seenAt: Date | null }[]>`
    SELECT id, document, (SELECT at FROM last_seen WHERE guild_id = id) AS "seenAt" FROM guilds
    WHERE name <> '' AND ${condition}`;
  return rows.map(({ id, document, seenAt }) => {
    const state: GuildState = { document: readDocument(document), sessions: NONE, saves: NONE, pending: NONE };
    return { id, state, lastSeenAt: seenAt?.getTime() ?? state.document.foundedAt };
  });
}

export const storedGuilds = batchedRead((database, ids) => select(database, Prisma.sql`id = ${anyOf(ids)}`));

export const storedGuildsAfter = (database: Database, after: string | undefined, limit: number) =>
  select(database, Prisma.sql`id > ${after ?? NIL}::uuid ORDER BY id LIMIT ${limit}`);
