import type { Database } from '#store';
import { findBattles } from '../battles/rows.js';
import { upgrade } from '../rules/formats.js';
import { GUILD_STEPS, type GuildState, UNFOUNDED } from './state.js';

const NONE = new Map<string, never>();

export async function loadGuild(database: Database, guildId: string): Promise<GuildState> {
  const row = await database.guild.findUnique({ where: { id: guildId }, select: { document: true } });
  if (!row) return { document: UNFOUNDED, sessions: NONE, saves: NONE, pending: NONE };
  const document = upgrade(row.document, GUILD_STEPS, UNFOUNDED);
  const [sessions, saves, pending] = await Promise.all([
    database.session.findMany({ where: { guildId }, orderBy: { expiresAt: 'asc' } }),
    database.save.findMany({ where: { guildId }, select: { key: true, version: true, bytes: true } }),
    findBattles(database, { where: { guildId, settledAt: null } }),
  ]);
  return {
    document,
    sessions: new Map(sessions.map(({ id, generation, expiresAt }) => [id, { generation, expiresAt: +expiresAt }])),
    saves: new Map(saves.map(({ key, version, bytes }) => [key, { version: Number(version), bytes }])),
    pending: new Map(pending.map((battle) => [battle.id, battle])),
  };
}
