import { operation, pageSize, uuid, z, ledgerQuery } from '#contract';
import {
  channelId,
  channelMessage,
  channelView,
  chatMessage,
  conversationCursor,
  messageNumber,
  messageText,
} from './views.js';

export const listChannels = operation({
  name: 'channels.list',
  summary: "List the guild's channels, with their unread counts",
  description: "The first page begins with its alliance's and its worlds'. Conversations follow, the latest first.",
  method: 'GET',
  path: '/v1/channels',
  cost: 16,
  input: z.strictObject({
    after: conversationCursor.optional().describe('The `next` of the previous page.'),
    limit: pageSize.describe('How many conversations.'),
  }),
  output: z.object({ channels: z.array(channelView), next: z.string().nullable() }),
});

export const listMessages = operation({
  name: 'channels.messages',
  summary: "Read a channel's messages, newest first",
  method: 'GET',
  path: '/v1/channels/:channelId/messages',
  cost: 8,
  input: z.strictObject({ channelId, ...ledgerQuery }),
  output: z.object({ messages: z.array(channelMessage), next: z.int().nullable() }),
  problems: ['not_found', 'forbidden'],
});

export const postMessage = operation({
  name: 'channels.post',
  summary: 'Write to a channel, or share a battle there',
  description: 'It needs `text`, `battleId` or both. The reply has the text as others see it.',
  method: 'POST',
  path: '/v1/channels/:channelId/messages',
  cost: 12,
  input: z.strictObject({
    channelId,
    text: messageText.optional(),
    battleId: uuid.optional().describe('A finished battle in which the guild fought.'),
  }),
  output: channelMessage,
  problems: ['not_found', 'forbidden', 'muted', 'locked', 'no_replay'],
});

export const markRead = operation({
  name: 'channels.markRead',
  summary: 'Mark a channel as read',
  description: 'The mark never moves back.',
  method: 'PUT',
  path: '/v1/channels/:channelId/read',
  cost: 8,
  input: z.strictObject({
    channelId,
    number: messageNumber.optional().describe('The last message that was read; by default the newest.'),
  }),
  output: z.object({ lastRead: z.int() }),
  problems: ['not_found', 'forbidden'],
});

export const say = operation({
  name: 'chat.say',
  summary: 'Write to the alliance',
  description: 'Needs `chat`. Members who are online get the push `chat.message`.',
  method: 'POST',
  path: '/v1/chat/:allianceId',
  cost: 12,
  input: z.strictObject({ allianceId: uuid, text: messageText }),
  output: chatMessage,
  problems: ['not_found', 'forbidden', 'muted'],
});

export const listChat = operation({
  name: 'chat.list',
  summary: "Read the alliance's chat, newest first",
  method: 'GET',
  path: '/v1/chat/:allianceId',
  cost: 8,
  input: z.strictObject({ allianceId: uuid, ...ledgerQuery }),
  output: z.object({ messages: z.array(chatMessage), next: z.int().nullable() }),
  problems: ['not_found', 'forbidden'],
});
