import { Batcher } from '#platform';
import { groupBy } from '#server';
import { anyOf, type Database, Prisma } from '#store';
import { findBattles } from '../battle-records/rows.js';
import { type GuildState, readDocument, type SaveEntry, type Session, UNFOUNDED } from './state.js';

const GUILDS_PER_LOAD = 64;

interface StoredGuild {
  readonly id: string;
  readonly document: unknown;
  readonly sessions: [id: string, Session][] | null;
  readonly saves: [key: string, SaveEntry][] | null;
  readonly hasPending: boolean;
}

const readGuilds = (database: Database, ids: string[]) => database.query<StoredGuild[]>`
  SELECT g.id, document,
    (SELECT json_agg(json_build_array(s.id, json_build_object(
        'generation', generation, 'expiresAt', (extract(epoch FROM expires_at) * 1000)::bigint)) ORDER BY expires_at)
      FROM sessions s WHERE guild_id = g.id) AS sessions,
    (SELECT json_agg(json_build_array(key, json_build_object('version', version, 'bytes', bytes)))
      FROM saves WHERE guild_id = g.id) AS saves,
    (SELECT true FROM battles WHERE guild_id = g.id AND settled_at IS NULL AND world_id IS NULL LIMIT 1) IS TRUE AS "hasPending"
  FROM guilds g WHERE g.id = ${anyOf(ids)}`;

const NONE = new Map<string, never>();
const mapOf = <Value>(entries: [string, Value][] | null | undefined) => (entries?.length ? new Map(entries) : NONE);

/** Guilds that are wanted at the same time, as after a restart, share their queries. */
export function guildLoader(database: Database): (id: string) => Promise<GuildState> {
  const loads = new Batcher(
    async (ids: string[]) => {
      const rows = await readGuilds(database, ids);
      const stored = new Map(rows.map((row) => [row.id, row]));
      const fighting = rows.filter(({ hasPending }) => hasPending).map(({ id }) => id);
      const unsettled = Prisma.sql`guild_id = ${anyOf(fighting)} AND settled_at IS NULL AND world_id IS NULL`;
      const battles = fighting.length > 0 ? await findBattles(database, unsettled) : [];
      const pending = groupBy(battles, ({ guildId }) => guildId);
      return ids.map((id) => ({ row: stored.get(id), pending: pending.get(id) ?? [] }));
    },
    { most: GUILDS_PER_LOAD },
  );
  return async (id) => {
    const { row, pending } = await loads.add(id);
    return {
      document: row ? readDocument(row.document) : UNFOUNDED,
      sessions: mapOf(row?.sessions),
      saves: mapOf(row?.saves),
      pending: mapOf(pending.map((battle) => [battle.id, battle])),
    };
  };
}
