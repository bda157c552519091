import { LIMITS, text, timestamp, z } from '#contract';

const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

export const channelId = z
  .string()
  .toLowerCase()
  .regex(new RegExp(`^(?:alliance|world|direct):${ID}$`), 'must be alliance:ID, world:ID or direct:GUILD_ID')
  .describe("`alliance:ID`, `world:ID`, or `direct:` and the other guild's id.");

/** How operators and the tables name a channel. It differs from a player's name only for direct messages. */
export const fullChannelId = z
  .string()
  .toLowerCase()
  .regex(
    new RegExp(`^(?:(?:alliance|world):${ID}|direct:${ID}:${ID})$`),
    'must be alliance:ID, world:ID or direct:GUILD_ID:GUILD_ID',
  )
  .describe("`alliance:ID`, `world:ID`, or `direct:` and both guilds' ids with a colon between them.");

export const messageText = text(1, LIMITS.chatLength).refine((value) => value.trim() !== '', 'must not be blank');
export const messageNumber = z.int32().min(1);

/** A time in milliseconds, and a guild's id. */
export const conversationCursor = z
  .string()
  .regex(/^\d{1,14}:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/, 'must be the `next` of a page');

export const channelMessage = z
  .object({
    channelId: z.string(),
    number: z.int().describe('Rises with each message in the channel.'),
    guildId: z.uuid(),
    name: z.string().describe("The sender's name at that time, unless a moderator has replaced it since."),
    text: z.string().describe('Empty if a battle was shared without a word.'),
    battleId: z.uuid().nullable().describe('A battle that the readers of this message may read and replay.'),
    at: timestamp,
  })
  .meta({ id: 'ChannelMessage' });

export const chatMessage = z.object({ allianceId: z.uuid(), ...channelMessage.shape }).meta({ id: 'ChatMessage' });

export const MOST_UNREAD = 100;

export const channelView = z
  .object({
    id: z.string(),
    kind: z.enum(['alliance', 'world', 'direct']),
    name: z.string().describe('Of the alliance, the world or the other guild.'),
    topic: z.string().nullable().describe("For a world's chat, what a socket subscribes to."),
    lastRead: z.int().describe('The number of the last message that was marked as read, or 0.'),
    unread: z.int().describe(`Others' messages after that one, counted up to ${MOST_UNREAD}.`),
    lastMessage: channelMessage.nullable(),
  })
  .meta({ id: 'Channel' });

export type ChannelMessage = z.infer<typeof channelMessage>;
export type ChatMessage = z.infer<typeof chatMessage>;
export type ChannelView = z.infer<typeof channelView>;
