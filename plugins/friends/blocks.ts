import { type Database, Problem, requireRoom, withLookup, writer } from '#server';
import type { Operations } from './state.js';

/** Without a time, the row is deleted. */
const writeBlock = writer<{ blockedId: string; at?: Date }>({
  columns: { blockedId: 'uuid', at: 'timestamptz' },
  key: ({ blockedId }) => blockedId,
  sql: (source) => [
    `INSERT INTO guild_blocks (guild_id, blocked_id, at) SELECT actor, "blockedId", at FROM ${source} WHERE at IS NOT NULL`,
    `DELETE FROM guild_blocks b USING ${source} r WHERE r.at IS NULL AND (b.guild_id, b.blocked_id) = (r.actor, r."blockedId")`,
  ],
});

export const eraseBlocks = writer({
  columns: {},
  sql: (source) => `
    DELETE FROM guild_blocks
    WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source})) OR blocked_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});

export const blocksOf = (database: Database, guildId: string) => database.$queryRaw<{ guildId: string; since: Date }[]>`
  SELECT blocked_id AS "guildId", at AS since FROM guild_blocks WHERE guild_id = ${guildId}::uuid ORDER BY at DESC, blocked_id`;

export async function blockersOf(database: Database, guildId: string): Promise<string[]> {
  const rows = await database.$queryRaw<{ id: string }[]>`
    SELECT guild_id AS id FROM guild_blocks WHERE blocked_id = ${guildId}::uuid`;
  return rows.map(({ id }) => id);
}

export async function blocksBetween(database: Database, guildId: string, otherIds: readonly string[]) {
  const rows = await database.$queryRaw<{ by: string; of: string }[]>`
    SELECT guild_id AS by, blocked_id AS of FROM guild_blocks
    WHERE (guild_id = ${guildId}::uuid AND blocked_id = ANY (${otherIds}::uuid[]))
       OR (blocked_id = ${guildId}::uuid AND guild_id = ANY (${otherIds}::uuid[]))`;
  return {
    blockers: rows.filter(({ of }) => of === guildId).map(({ by }) => by),
    blocked: rows.filter(({ by }) => by === guildId).map(({ of }) => of),
  };
}

const MOST_BLOCKS = 500;

export const blocks: Pick<Operations, 'listBlocks' | 'block' | 'unblock'> = {
  async listBlocks(guild) {
    const rows = await blocksOf(guild.database, guild.id);
    const names = await guild.guildNames(rows.map(({ guildId }) => guildId));
    return {
      blocks: rows.map(({ guildId, since }) => ({
        guildId,
        name: names.get(guildId) ?? '',
        since: since.toISOString(),
      })),
    };
  },

  block: withLookup(
    async (guild, { guildId }) => {
      if (guildId === guild.id || (await guild.guildNames([guildId])).size === 0)
        throw new Problem('not_found', `There is no other guild ${guildId}.`);
      return blocksOf(guild.database, guild.id);
    },
    (guild, { guildId }, earlier) => {
      if (earlier.some((row) => row.guildId === guildId)) return {};
      requireRoom(earlier.length + 1, MOST_BLOCKS, 'blocked guilds');
      guild.write(writeBlock({ blockedId: guildId, at: new Date(guild.now) }));
      guild.emit('friends.blockChanged', { guildId, isBlocked: true });
      return {};
    },
  ),

  unblock: withLookup(
    (guild, { guildId }) => blocksBetween(guild.database, guild.id, [guildId]),
    (guild, { guildId }, { blocked }) => {
      if (blocked.length === 0) throw new Problem('not_found', `The guild does not block ${guildId}.`);
      guild.write(writeBlock({ blockedId: guildId }));
      guild.emit('friends.blockChanged', { guildId, isBlocked: false });
      return {};
    },
  ),
};
