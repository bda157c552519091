import { defineContract, pageSize, timestamp, uuid, z } from '#contract';

const MAX_DETAILS_LENGTH = 2000;

const entryId = z.int().min(1);
const unread = z.int().describe('How many entries are newer than the read mark.');

export const newEntry = z.object({
  kind: z
    .string()
    .max(64)
    .regex(/^[a-z][\w-]*(\.[\w-]+)+$/i, 'A kind is written as PLUGIN.NAME.')
    .describe('What happened, such as `arena.defended`. A client skips the kinds that it does not know.'),
  guildId: uuid.nullable().default(null).describe('The other guild.'),
  battleId: uuid.nullable().default(null).describe('A battle that this guild may read and replay.'),
  details: z
    .record(z.string(), z.unknown())
    .refine(
      (details) => JSON.stringify(details).length <= MAX_DETAILS_LENGTH,
      `As JSON, the details may have ${MAX_DETAILS_LENGTH} characters.`,
    )
    .default({})
    .describe('They depend on the kind.'),
});

export const entry = newEntry.extend({ id: entryId.describe('Counts up from 1.'), at: timestamp });

export const inboxContract = defineContract({
  name: 'inbox',
  operations: {
    list: {
      summary: 'List what has happened to the guild, newest first',
      method: 'GET',
      path: '/v1/inbox',
      bootstrap: true,
      cost: 4,
      input: z.strictObject({
        before: entryId.optional().describe('The `next` of the previous page.'),
        limit: pageSize,
      }),
      output: z.object({
        entries: z.array(
          entry
            .extend({
              guildName: z.string().nullable().describe("The other guild's name now. Null once it is deleted."),
              isRead: z.boolean(),
            })
            .meta({ id: 'InboxEntry' }),
        ),
        unread,
        next: entryId.nullable(),
      }),
    },
    markRead: {
      summary: 'Mark an entry, and all older ones, as read',
      method: 'PUT',
      path: '/v1/inbox/read-mark',
      input: z.strictObject({ id: entryId }),
      output: z.object({ unread }),
      problems: ['not_found'],
    },
  },
  settings: z
    .strictObject({
      maxEntries: z.int().min(1).max(1000).default(200).describe('A guild keeps so many, and the oldest make room.'),
    })
    .describe('The inbox of what happened while a player was away.'),
  messages: {
    /** Any plugin adds an entry to a guild's inbox with this. */
    add: { to: 'guild', input: newEntry },
  },
  pushes: { added: z.object({ entry, unread }) },
});
