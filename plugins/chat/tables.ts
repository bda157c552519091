// The table `chat` is older than this plugin, so it is in Prisma's schema. Only a channel's actor writes its messages.
import { writer } from '#server';
import type { ChannelMessage } from './contract/index.js';

export const migrations = [
  // An alliance used to keep `chatFloor`: the number of its last message, if that had been erased.
  `CREATE TABLE chat_channels (id text PRIMARY KEY, length int NOT NULL);
   INSERT INTO chat_channels SELECT channel, max(number) FROM (
     SELECT channel, number FROM chat UNION ALL
     SELECT 'alliance:' || id, (document #>> '{slice,state,chatFloor}')::int FROM shared_actors WHERE kind = 'alliance'
   ) numbers WHERE number > 0 GROUP BY channel;
   CREATE TABLE chat_reads (guild_id uuid, channel text, number int NOT NULL, PRIMARY KEY (guild_id, channel));
   CREATE TABLE chat_conversations (
     guild_id uuid, other_id uuid, at timestamptz(3) NOT NULL, PRIMARY KEY (guild_id, other_id));
   CREATE INDEX chat_conversations_latest ON chat_conversations (guild_id, at, other_id);
   CREATE INDEX chat_conversations_other ON chat_conversations (other_id)`,
];

/** A channel's length outlasts its messages, so that no number is used twice. */
export const insertMessage = writer<ChannelMessage & { withheld: boolean }>({
  columns: {
    channelId: 'text',
    number: 'int',
    guildId: 'uuid',
    name: 'text',
    text: 'text',
    battleId: 'uuid',
    withheld: 'boolean',
    at: 'timestamptz',
  },
  storedBytes: ({ text }) => 400 + Buffer.byteLength(text),
  sql: (source) => [
    `INSERT INTO chat (channel, number, guild_id, name, text, battle_id, withheld, at)
     SELECT "channelId", number, "guildId", name, text, "battleId", withheld, at FROM ${source}`,
    `INSERT INTO chat_channels (id, length) SELECT "channelId", max(number) FROM ${source} GROUP BY "channelId"
     ON CONFLICT (id) DO UPDATE SET length = excluded.length`,
  ],
});

export const touchConversation = writer<{ guildId: string; otherId: string; at: string }>({
  columns: { guildId: 'uuid', otherId: 'uuid', at: 'timestamptz' },
  key: ({ guildId }) => guildId,
  sql: (source) => `
    INSERT INTO chat_conversations (guild_id, other_id, at) SELECT "guildId", "otherId", at FROM ${source}
    ON CONFLICT (guild_id, other_id) DO UPDATE SET at = excluded.at`,
});

export const removeMessage = writer<{ channel: string; number: number }>({
  columns: { channel: 'text', number: 'int' },
  sql: (source) => `DELETE FROM chat m USING ${source} r WHERE (m.channel, m.number) = (r.channel, r.number)`,
});

export const removeMessagesOf = writer<{ channel: string; guildId: string }>({
  columns: { channel: 'text', guildId: 'uuid' },
  sql: (source) => `DELETE FROM chat m USING ${source} r WHERE (m.guild_id, m.channel) = (r."guildId", r.channel)`,
});

export const renameSender = writer<{ channel: string; guildId: string; name: string }>({
  columns: { channel: 'text', guildId: 'uuid', name: 'text' },
  sql: (source) =>
    `UPDATE chat m SET name = r.name FROM ${source} r WHERE (m.guild_id, m.channel) = (r."guildId", r.channel)`,
});

/** All that one of the two guilds has of a conversation. */
export const removeConversation = writer<{ channel: string; guildId: string; otherId: string }>({
  columns: { channel: 'text', guildId: 'uuid', otherId: 'uuid' },
  key: ({ guildId }) => guildId,
  sql: (source) => [
    `DELETE FROM chat_conversations c USING ${source} r WHERE (c.guild_id, c.other_id) = (r."guildId", r."otherId")`,
    `DELETE FROM chat_reads c USING ${source} r WHERE (c.guild_id, c.channel) = (r."guildId", r.channel)`,
    `DELETE FROM chat_channels c USING ${source} r WHERE c.id = r.channel`,
  ],
});

export const writeReadMark = writer<{ channel: string; number: number }>({
  columns: { channel: 'text', number: 'int' },
  key: ({ channel }) => channel,
  sql: (source) => `
    INSERT INTO chat_reads (guild_id, channel, number) SELECT actor, channel, number FROM ${source}
    ON CONFLICT (guild_id, channel) DO UPDATE SET number = excluded.number`,
});

export const eraseReadMarks = writer({
  columns: {},
  sql: (source) => `DELETE FROM chat_reads WHERE guild_id = ANY (ARRAY(SELECT actor FROM ${source}))`,
});
