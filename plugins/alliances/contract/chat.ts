import { ledgerQuery, LIMITS, operation, text, uuid, z } from '#contract';
import { chatMessage } from './views.js';

export const say = operation({
  name: 'chat.say',
  summary: 'Write to the alliance',
  description: 'Needs `chat`. Members who are online get the push `chat.message`.',
  method: 'POST',
  path: '/v1/chat/:allianceId',
  input: z.strictObject({
    allianceId: uuid,
    text: text(1, LIMITS.chatLength).refine((value) => value.trim() !== '', 'must not be blank'),
  }),
  output: chatMessage,
  problems: ['not_found', 'forbidden', 'muted'],
});

export const listChat = operation({
  name: 'chat.list',
  summary: "Read the alliance's chat, newest first",
  method: 'GET',
  path: '/v1/chat/:allianceId',
  cost: 4,
  input: z.strictObject({ allianceId: uuid, ...ledgerQuery }),
  output: z.object({ messages: z.array(chatMessage), next: z.int().nullable() }),
  problems: ['not_found', 'forbidden'],
});
