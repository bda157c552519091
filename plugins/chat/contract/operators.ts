import { counter, done, listing, listOf, operation, reason, timestamp, uuid, z } from '#contract';
import { channelMessage, chatMessage, conversationCursor, fullChannelId, messageNumber } from './views.js';

export const inspectChannel = operation({
  name: 'admin.channels.messages',
  summary: "List any channel's messages, newest first",
  method: 'GET',
  path: '/v1/admin/channels/:channelId/messages',
  role: 'support',
  input: z.strictObject({ channelId: fullChannelId, ...listing(counter) }),
  output: listOf(
    channelMessage.extend({
      withheld: z.boolean().describe('Its recipient had blocked the sender, and never saw it.'),
    }),
  ),
  problems: ['not_found'],
});

export const inspectChat = operation({
  name: 'admin.alliances.chat',
  summary: "List an alliance's chat, newest first",
  method: 'GET',
  path: '/v1/admin/alliances/:allianceId/chat',
  role: 'support',
  input: z.strictObject({ allianceId: uuid, ...listing(counter) }),
  output: listOf(chatMessage),
  problems: ['not_found'],
});

export const inspectConversations = operation({
  name: 'admin.players.conversations',
  summary: "List a guild's conversations, the latest first",
  method: 'GET',
  path: '/v1/admin/players/:guildId/conversations',
  role: 'support',
  input: z.strictObject({ guildId: uuid, ...listing(conversationCursor) }),
  output: listOf(z.object({ channelId: z.string(), guildId: z.uuid(), name: z.string(), at: timestamp })),
  problems: ['not_found'],
});

export const deleteMessage = operation({
  name: 'admin.channels.deleteMessage',
  summary: 'Delete a message',
  description: "The channel's readers get the notice `chat.deleted`. A report keeps its own copy.",
  method: 'DELETE',
  path: '/v1/admin/channels/:channelId/messages/:number',
  role: 'support',
  input: z.strictObject({ channelId: fullChannelId, number: messageNumber, reason }),
  output: done,
  problems: ['not_found'],
});
