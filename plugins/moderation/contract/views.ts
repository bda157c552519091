import { timestamp, z } from '#contract';

export const category = z.enum(['abuse', 'spam', 'cheating', 'other']);
export const caseStatus = z.enum(['open', 'resolved', 'dismissed']);

export const caseSummary = z
  .object({
    id: z.int(),
    kind: z.enum(['message', 'guild', 'alliance']).describe("A message, a guild's name, or an alliance's texts."),
    accusedId: z.uuid().describe('The guild that wrote the message, the guild, or the alliance.'),
    name: z.string().describe('Its name when it was reported.'),
    text: z.string().describe("The message, or the alliance's description, when it was reported."),
    channelId: z.string().nullable(),
    number: z.int().nullable().describe("The message's."),
    category: category.describe("The first report's."),
    reportCount: z.int(),
    openedAt: timestamp,
    status: caseStatus,
    closedAt: timestamp.nullable(),
    closedBy: z.string().nullable().describe('The operator.'),
    reason: z.string().nullable().describe('Why it was closed.'),
  })
  .meta({ id: 'ModerationCaseSummary' });

const keptMessage = z.object({
  number: z.int(),
  guildId: z.uuid(),
  name: z.string(),
  text: z.string(),
  battleId: z.uuid().nullable(),
  at: timestamp,
});

export const REPORTS_SHOWN = 50;

export const caseView = caseSummary
  .extend({
    reports: z
      .array(z.object({ guildId: z.uuid(), name: z.string(), category, comment: z.string(), at: timestamp }))
      .describe(`The first ${REPORTS_SHOWN} whose guilds still exist.`),
    context: z.array(keptMessage).describe('The reported message and those around it, as they were, oldest first.'),
  })
  .meta({ id: 'ModerationCase' });

export type CaseSummary = z.infer<typeof caseSummary>;
export type CaseView = z.infer<typeof caseView>;
