import { defineContract, uuid, z } from '#contract';
import * as blocks from './blocks.js';

const ofGuild = z.object({ guildId: uuid });
const guildIds = z.array(z.string());

export const friendsContract = defineContract({
  name: 'friends',
  operations: { ...blocks },
  // Each is one read of an index.
  queries: {
    /** The guilds that block this one. Nothing that it sends may reach them, and it must not learn of that. */
    blockers: { input: ofGuild, output: guildIds },
    /** The guilds that this one blocks. */
    blocked: { input: ofGuild, output: guildIds },
    /** Both lists, but only among `otherIds`. */
    blocksBetween: {
      input: ofGuild.extend({ otherIds: z.array(uuid) }),
      output: z.object({ blockers: guildIds, blocked: guildIds }),
    },
  },
  events: {
    blockChanged: z
      .object({ guildId: z.string().describe('The other guild.'), isBlocked: z.boolean() })
      .describe('The guild has blocked another, or has stopped blocking it.'),
  },
});
