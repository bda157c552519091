import { defineContract, fields, uuid, z } from '#contract';
import * as forPlayers from './operations.js';
import * as forOperators from './operators.js';
import { channelId, channelMessage, channelView, chatMessage, messageNumber } from './views.js';

export { channelId, type ChannelMessage, type ChannelView, type ChatMessage, messageNumber } from './views.js';

const inChannel = z.object({ channelId: z.string(), number: z.int() });
const posted = z.object({
  kind: channelView.shape.kind,
  hasBattle: z.boolean().describe('The message shares a battle.'),
});

export const chatContract = defineContract({
  name: 'chat',
  operations: { ...forPlayers, ...forOperators },
  sharedSettings: true,
  settings: z
    .strictObject({
      worldRequires: fields.condition.optional().describe("What a guild needs before it writes to a world's chat."),
      directRequires: fields.condition
        .optional()
        .describe('What a guild needs before it begins a conversation. Anyone may answer.'),
      conversationsPerHour: z.int().min(0).max(200).default(20).describe('How many a guild may begin in an hour.'),
    })
    .prefault({})
    .describe('[Chat](chat.md).'),
  messages: {
    /** Its reply names the channel in full. */
    post: {
      to: 'channel',
      input: z.object({ text: z.string().optional(), battleId: z.string().optional() }),
      output: channelMessage,
    },
    /** The guild that sends this has been deleted. */
    forget: { to: 'channel', input: z.object({}) },
    /** Finds the channels in which the guild's messages bear a name that was taken from it. */
    nameForced: { to: 'guild', input: z.object({}) },
    /** The messages of the guild that sends this get its present name. */
    refreshName: { to: 'channel', input: z.object({}) },
    /** Counts a new conversation against the guild's limit. */
    begin: { to: 'guild', input: z.object({ guildId: z.string() }) },
    posted: { to: 'guild', input: posted },
  },
  queries: {
    /**
     * A message that the guild can read, or could if it did not block the sender, with the messages around it, oldest
     * first. It refuses as `channels.messages` does. The reply names the channel as operators do.
     */
    context: {
      input: z.object({ guildId: uuid, channelId, number: messageNumber, before: z.int(), after: z.int() }),
      output: z.object({ message: channelMessage, around: z.array(channelMessage) }),
    },
  },
  events: { posted: posted.describe('The guild has written to a channel.') },
  pushes: {
    message: chatMessage,
    direct: channelMessage,
    world: channelMessage,
    deleted: inChannel,
    /** To the guild's own sockets, so that its other devices can follow. */
    read: inChannel,
  },
});
