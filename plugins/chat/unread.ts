// A guild's list of channels, and its read marks. Counts are worked out when asked, so a message writes none.
import { batched, paged, Prisma, Problem, withLookup } from '#server';
import { blockedBy, groupChannels } from './access.js';
import { type Channel, channelFor, channelOf, idFor, topicOf } from './channel-id.js';
import type { ChannelView } from './contract/index.js';
import { MOST_UNREAD } from './contract/views.js';
import { COLUMNS, lengthOf, messageOf, pageFor, type Row, visibleTo } from './history.js';
import type { Operations, Reader } from './state.js';
import { writeReadMark } from './tables.js';

/** The latest first. */
export async function conversationsOf(
  guild: Reader,
  cursor: string | undefined,
  limit: number,
  except: readonly string[] = [],
) {
  const [time, lastId] = cursor?.split(':') ?? [];
  const after = cursor ? Prisma.sql`AND (at, other_id) < (${new Date(Number(time))}, ${lastId}::uuid)` : Prisma.empty;
  const rows = await guild.database.query<{ guildId: string; at: Date }[]>`
    SELECT other_id AS "guildId", at FROM chat_conversations
    WHERE guild_id = ${guild.id}::uuid AND other_id <> ALL (${except}::uuid[]) ${after}
    ORDER BY at DESC, other_id DESC LIMIT ${limit + 1}`;
  const [page, next] = paged(rows, limit, ({ guildId, at }) => `${+at}:${guildId}`);
  const names = await guild.guildNames(page.map(({ guildId }) => guildId));
  const conversations = page.flatMap((row) => {
    const name = names.get(row.guildId);
    return name === undefined ? [] : { ...row, name, channel: channelOf('direct', guild.id, row.guildId) };
  });
  return { conversations, next };
}

async function viewsOf(guild: Reader, channels: (Channel & { name: string })[], blocked: readonly string[]) {
  const messages = Prisma.sql`FROM chat m WHERE m.channel = c.id AND ${visibleTo(guild.id, blocked)}`;
  const rows = await batched(guild.database)<(Row & { lastRead: number; unread: number })[]>`
    SELECT coalesce(r.number, 0) AS "lastRead", latest.*, (
      SELECT count(*)::int FROM (
        SELECT ${messages} AND m.number > coalesce(r.number, 0) AND m.guild_id <> ${guild.id}::uuid LIMIT ${MOST_UNREAD}::int) unread
    ) AS unread
    FROM unnest(${channels.map(({ id }) => id)}::text[]) WITH ORDINALITY c (id, place)
    LEFT JOIN chat_reads r ON (r.guild_id, r.channel) = (${guild.id}::uuid, c.id)
    LEFT JOIN LATERAL (SELECT ${COLUMNS} ${messages} ORDER BY m.number DESC LIMIT 1) latest ON true
    ORDER BY place`;
  return channels.map((channel, index): ChannelView => {
    const { lastRead, unread, ...latest } = rows[index]!;
    const id = idFor(guild.id, channel);
    const lastMessage = latest.channelId ? messageOf(latest, id) : null;
    return { id, kind: channel.kind, name: channel.name, topic: topicOf(channel), lastRead, unread, lastMessage };
  });
}

export const unread: Operations = {
  async listChannels(guild, { after, limit }) {
    const [blocked, groups] = await Promise.all([
      blockedBy(guild, guild.id),
      after ? [] : groupChannels(guild, guild.id),
    ]);
    const { conversations, next } = await conversationsOf(guild, after, limit, blocked);
    const channels = [...groups, ...conversations.map(({ channel, name }) => ({ ...channel, name }))];
    return { channels: await viewsOf(guild, channels, blocked), next };
  },

  markRead: withLookup(
    async (guild, { channelId, number }) => {
      const channel = channelFor(guild.id, channelId);
      const [{ messages }, length, [mark]] = await Promise.all([
        pageFor(guild, guild.id, channel, { limit: 1 }),
        lengthOf(guild, channel.id),
        batched(guild.database)<{ number: number }[]>`
          SELECT number FROM chat_reads WHERE (guild_id, channel) = (${guild.id}::uuid, ${channel.id})`,
      ]);
      if (number !== undefined && number > length)
        throw new Problem('not_found', `The channel has no message ${number}.`);
      return { channel: channel.id, wanted: number ?? messages[0]?.number ?? 0, lastRead: mark?.number ?? 0 };
    },
    (guild, { channelId }, { channel, wanted, lastRead }) => {
      if (wanted <= lastRead) return { lastRead };
      guild.write(writeReadMark({ channel, number: wanted }));
      guild.notify([guild.id], 'chat.read', { channelId, number: wanted });
      return { lastRead: wanted };
    },
  ),
};
