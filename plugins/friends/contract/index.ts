import { defineContract, z } from '#contract';
import * as blocks from './blocks.js';
import * as friends from './friends.js';

/** A request that was declined or withdrawn is `removed` too. */
const status = z.enum(['requested', 'friends', 'removed']);
export type FriendStatus = z.output<typeof status>;

const result = z.enum(['win', 'draw', 'loss']).describe('For the guild that defended.');

const friendId = z.string().describe('The friend.');

export const friendsContract = defineContract({
  name: 'friends',
  operations: { ...friends, ...blocks },
  sharedSettings: true,
  settings: z
    .strictObject({
      maxFriends: z
        .int()
        .min(0)
        .max(500)
        .default(100)
        .describe('The most friends of a guild, with the requests that it has sent.'),
      requestsPerDay: z
        .int()
        .min(0)
        .max(10_000)
        .default(50)
        .describe('The most requests that a guild sends in a day, by UTC.'),
      maxBlocks: z.int().min(1).max(2000).default(500).describe('The most guilds that one blocks.'),
    })
    .describe('Friends and the block list.'),
  messages: {
    changed: { to: 'guild', input: z.object({ status }) },
    defended: { to: 'guild', input: z.object({ battleId: z.string(), result }) },
  },
  pushes: {
    /** Another guild has asked to be friends, has accepted, or is no longer a friend. */
    changed: z.object({ guildId: z.string(), status }),
    /** A friend has come or gone. It is lost on whoever is not connected. */
    presence: z.object({ guildId: z.string(), online: z.boolean() }),
    /** A friend has fought this guild's lineup. */
    defended: z.object({ battleId: z.string(), guildId: z.string() }),
  },
  events: {
    added: z.object({ guildId: friendId }).describe('The guild has a new friend. Both guilds emit this.'),
    battled: z
      .object({ battleId: z.string(), guildId: friendId, won: z.boolean() })
      .describe('A friendly battle that the guild began has ended. Such a battle emits no `battle.` event.'),
    defended: z
      .object({ battleId: z.string(), guildId: friendId, result })
      .describe("A friend has fought this guild's lineup."),
    notified: z
      .object({ guildId: z.string().describe('The other guild.'), status })
      .describe('Another guild has asked to be friends, has accepted, or is no longer a friend.'),
    blockChanged: z
      .object({ guildId: z.string().describe('The other guild.'), isBlocked: z.boolean() })
      .describe('The guild has blocked another, or has stopped blocking it.'),
  },
});
