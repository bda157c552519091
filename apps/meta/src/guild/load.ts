import { Batcher } from '#platform';
import { anyOf, type Database, Prisma } from '#store';
import { findBattles } from '../battle-records/rows.js';
import { type GuildState, readDocument, UNFOUNDED } from './state.js';

const GUILDS_PER_LOAD = 64;

function byGuild<Row extends { guildId: string }, Value>(rows: Row[], entry: (row: Row) => [string, Value]) {
  const maps = new Map<string, Map<string, Value>>();
  for (const row of rows) maps.set(row.guildId, (maps.get(row.guildId) ?? new Map<string, Value>()).set(...entry(row)));
  return maps;
}

async function loadParts(database: Database, ids: string[]) {
  const guildId = { in: ids };
  const [sessions, saves, pending] = await Promise.all([
    database.session.findMany({ where: { guildId }, orderBy: { expiresAt: 'asc' } }),
    database.save.findMany({ where: { guildId }, omit: { value: true } }),
    findBattles(database, Prisma.sql`guild_id = ${anyOf(ids)} AND settled_at IS NULL AND world_id IS NULL`),
  ]);
  return {
    sessions: byGuild(sessions, ({ id, generation, expiresAt }) => [id, { generation, expiresAt: +expiresAt }]),
    saves: byGuild(saves, ({ key, version, bytes }) => [key, { version: Number(version), bytes }]),
    pending: byGuild(pending, (battle) => [battle.id, battle]),
  };
}

const NONE = new Map<string, never>();

/** Guilds that are wanted at the same time, as after a restart, share their queries. */
export function guildLoader(database: Database): (id: string) => Promise<GuildState> {
  const loads = new Batcher(
    async (ids: string[]) => {
      const rows = await database.guild.findMany({ where: { id: { in: ids } }, select: { id: true, document: true } });
      const stored = new Map(rows.map(({ id, document }) => [id, document]));
      const parts = rows.length > 0 ? await loadParts(database, [...stored.keys()]) : undefined;
      return ids.map((id) => ({
        document: stored.get(id),
        sessions: parts?.sessions.get(id) ?? NONE,
        saves: parts?.saves.get(id) ?? NONE,
        pending: parts?.pending.get(id) ?? NONE,
      }));
    },
    { most: GUILDS_PER_LOAD },
  );
  return async (id) => {
    const { document, ...parts } = await loads.add(id);
    return { document: document ? readDocument(document) : UNFOUNDED, ...parts };
  };
}
