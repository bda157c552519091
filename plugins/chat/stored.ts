// What the kernel must know of the chat's tables.
import { NIL } from 'uuid';
import { uuid, z } from '#contract';
import { inBatches, pagedSection, type StoredData, withLookup } from '#server';
import { groupChannels } from './access.js';
import { withAllianceId } from './audience.js';
import { channelOf } from './channel-id.js';
import { chatContract } from './contract/index.js';
import { fullChannelId } from './contract/views.js';
import { channelsWrittenBy, COLUMNS, messageOf, type Row } from './history.js';
import type { Contract, State } from './state.js';
import { eraseReadMarks, migrations } from './tables.js';

export const stored: StoredData<Contract, State> = {
  migrations,
  exports: {
    chat: pagedSection(
      z.tuple([fullChannelId, z.int32()]),
      async ({ database, id }, [channel, number]: [string, number] = ['', 0], take) => {
        const rows = await database.query<Row[]>`
          SELECT ${COLUMNS} FROM chat m WHERE guild_id = ${id}::uuid AND (channel, number) > (${channel}, ${number})
          ORDER BY channel, number LIMIT ${take}`;
        const messages = rows.map((row) => messageOf(row));
        return messages.map((message) =>
          message.channelId.startsWith('alliance:') ? withAllianceId(message) : message,
        );
      },
      ({ channelId, number }): [string, number] => [channelId, number],
    ),
    chatReadMarks: pagedSection(
      fullChannelId,
      ({ database, id }, after = '', take) => database.query<{ channelId: string }[]>`
        SELECT channel AS "channelId", number FROM chat_reads WHERE guild_id = ${id}::uuid AND channel > ${after}
        ORDER BY channel LIMIT ${take}`,
      ({ channelId }) => channelId,
    ),
    conversations: pagedSection(
      uuid,
      ({ database, id }, after: string = NIL, take) => database.query<{ guildId: string }[]>`
        SELECT other_id AS "guildId", at FROM chat_conversations WHERE guild_id = ${id}::uuid AND other_id > ${after}::uuid
        ORDER BY other_id LIMIT ${take}`,
      ({ guildId }) => guildId,
    ),
  },

  // Each channel erases its own part. Those to which a first message may be on its way are told too.
  erase: withLookup(
    async (guild, { begun }) => {
      const { database, id } = guild;
      const [groups, written, others] = await Promise.all([
        groupChannels(guild, id),
        channelsWrittenBy(guild, id),
        database.query<{ guildId: string }[]>`
          SELECT other_id AS "guildId" FROM chat_conversations WHERE guild_id = ${id}::uuid
          UNION SELECT guild_id FROM chat_conversations WHERE other_id = ${id}::uuid`,
      ]);
      const conversations = [...others, ...begun].map(({ guildId }) => channelOf('direct', id, guildId));
      return new Set([...groups, ...written, ...conversations].map((channel) => channel.id));
    },
    (guild, _, channelIds) => {
      guild.write(eraseReadMarks({}));
      for (const channelId of channelIds) guild.send(chatContract.messages.forget, channelId, {});
    },
  ),

  /** An alliance's newest message stays. */
  async clearOld({ database }, before) {
    await inBatches(
      (limit) => database.$executeRaw`
      DELETE FROM chat WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM chat m WHERE at < ${before} AND (channel NOT LIKE 'alliance:%'
          OR EXISTS (SELECT FROM chat WHERE channel = m.channel AND number > m.number)) LIMIT ${limit}))`,
    );
  },
};
