import { anyOf, batched, batchedRead, type Database, Problem, requireRoom, withLookup, writer } from '#server';
import { changeLink } from './changes.js';
import { friendsContract } from './contract/index.js';
import { linkBetween } from './links.js';
import type { Guild, Operations, Reader } from './state.js';

/** Without a time, the row is deleted. */
const writeBlock = writer<{ blockedId: string; at: Date | undefined }>({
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

export const blocksOf = (database: Database, guildId: string) => database.query<{ guildId: string; since: Date }[]>`
  SELECT blocked_id AS "guildId", at AS since FROM guild_blocks WHERE guild_id = ${guildId}::uuid ORDER BY at DESC, blocked_id`;

type Block = { by: string; of: string };

const allBlocksOf = batchedRead(
  (database, ids) => database.query<(Block & { id: string })[]>`
    SELECT guild_id AS id, guild_id AS by, blocked_id AS of FROM guild_blocks WHERE guild_id = ${anyOf(ids)}
    UNION ALL SELECT blocked_id, guild_id, blocked_id FROM guild_blocks WHERE blocked_id = ${anyOf(ids)}`,
);

/** Any number of guilds may block one, so a question about a few reads only their rows. */
const blocksAmong = (database: Database, guildId: string, otherIds: readonly string[]) => batched(database)<Block[]>`
  SELECT guild_id AS by, blocked_id AS of FROM guild_blocks
  WHERE (guild_id = ${guildId}::uuid AND blocked_id = ${anyOf(otherIds)}) OR (blocked_id = ${guildId}::uuid AND guild_id = ${anyOf(otherIds)})`;

export async function blocksBetween(database: Database, guildId: string, otherIds?: readonly string[]) {
  const rows: Block[] = await (otherIds ? blocksAmong(database, guildId, otherIds) : allBlocksOf(database, [guildId]));
  return {
    blockers: rows.filter(({ of }) => of === guildId).map(({ by }) => by),
    blocked: rows.filter(({ by }) => by === guildId).map(({ of }) => of),
  };
}

export async function requireOther(guild: Reader, guildId: string): Promise<void> {
  if (guildId === guild.id || (await guild.guildNames([guildId])).size === 0)
    throw new Problem('not_found', `There is no other guild ${guildId}.`);
}

function setBlock(guild: Guild, guildId: string, isBlocked: boolean): void {
  guild.write(writeBlock({ blockedId: guildId, at: isBlocked ? new Date(guild.now) : undefined }));
  guild.emit('friends.blockChanged', { guildId, isBlocked });
}

export const blocks: Operations = {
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
      await requireOther(guild, guildId);
      return Promise.all([blocksOf(guild.database, guild.id), linkBetween(guild.database, guild.id, guildId)]);
    },
    (guild, { guildId }, [earlier, link]) => {
      if (earlier.some((row) => row.guildId === guildId)) return {};
      requireRoom(earlier.length + 1, guild.content.settingsOf(friendsContract).maxBlocks, 'blocked guilds');
      // To the other guild this is a friendship that has ended, or a request that was declined.
      if (link) changeLink(guild, guildId, 'end');
      setBlock(guild, guildId, true);
      return {};
    },
  ),

  unblock: withLookup(
    ({ database, id }, { guildId }) =>
      Promise.all([blocksBetween(database, id, [guildId]), linkBetween(database, id, guildId)]),
    (guild, { guildId }, [{ blocked }, link]) => {
      if (blocked.length === 0) throw new Problem('not_found', `The guild does not block ${guildId}.`);
      // A request that was sent during the block must not turn up now.
      if (link) changeLink(guild, guildId, 'end');
      setBlock(guild, guildId, false);
      return {};
    },
  ),
};
