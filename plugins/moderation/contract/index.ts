import { counter, defineContract, done, forObservers, listing, listOf, reason, text, uuid, z } from '#contract';
import { channelId, messageNumber } from '../../chat/contract/index.js';
import { caseStatus, caseSummary, caseView, category } from './views.js';

export type { CaseSummary, CaseView } from './views.js';

const grounds = {
  category: category.default('other'),
  comment: text(0, 500).default('').describe('Only operators read it.'),
};

const reporting = {
  method: 'POST',
  status: 202,
  cost: 40,
  output: done,
  problems: ['not_found', 'forbidden', 'already_there', 'no_room'],
} as const;

const caseId = z.int32().min(1);

const closing = {
  method: 'POST',
  role: 'support',
  input: z.strictObject({ caseId, reason }),
  output: done,
  problems: ['not_found', 'case_closed'],
} as const;

export const moderationContract = defineContract({
  name: 'moderation',
  sharedSettings: true,
  settings: z
    .strictObject({
      reportsPerDay: z.int().min(1).max(100).default(10).describe('How many reports a guild may make in 24 hours.'),
      openCasesPerAccused: z
        .int()
        .min(1)
        .max(1000)
        .default(20)
        .describe("How many open cases there may be about one guild's public messages, or about one's names."),
    })
    .prefault({})
    .describe('[Reports](chat.md#reports).'),
  operations: {
    reportMessage: {
      ...reporting,
      name: 'reports.message',
      summary: 'Report a message',
      path: '/v1/reports/messages',
      input: z.strictObject({ channelId, number: messageNumber, ...grounds }),
    },
    reportGuild: {
      ...reporting,
      name: 'reports.guild',
      summary: 'Report a guild, or its name',
      path: '/v1/reports/guilds',
      input: z.strictObject({ guildId: uuid, ...grounds }),
    },
    reportAlliance: {
      ...reporting,
      name: 'reports.alliance',
      summary: "Report an alliance's name or description",
      path: '/v1/reports/alliances',
      input: z.strictObject({ allianceId: uuid, ...grounds }),
    },

    listCases: {
      name: 'admin.cases.list',
      summary: 'List what players have reported',
      description: 'Open cases come oldest first, and closed ones newest first.',
      method: 'GET',
      path: '/v1/admin/cases',
      role: 'support',
      input: z.strictObject({
        status: caseStatus.default('open'),
        accusedId: uuid.optional().describe('Only the cases about this guild or alliance.'),
        ...listing(counter),
      }),
      output: listOf(caseSummary),
    },
    getCase: {
      name: 'admin.cases.get',
      summary: 'Read a case, with its reports and its context',
      method: 'GET',
      path: '/v1/admin/cases/:caseId',
      role: 'support',
      input: z.strictObject({ caseId }),
      output: caseView,
      problems: ['not_found'],
    },
    resolveCase: {
      ...closing,
      name: 'admin.cases.resolve',
      summary: 'Close a case that has been dealt with',
      path: '/v1/admin/cases/:caseId/resolve',
    },
    dismissCase: {
      ...closing,
      name: 'admin.cases.dismiss',
      summary: 'Close a case in which nothing was wrong',
      path: '/v1/admin/cases/:caseId/dismiss',
    },
  },
  messages: {
    /** The guild that sends this has been deleted. */
    forget: { to: 'moderation-queue', input: z.object({}) },
  },
  events: {
    caseOpened: forObservers(
      z
        .object({ caseId: z.int(), kind: caseSummary.shape.kind, category })
        .describe('A player has reported something for the first time.'),
    ),
  },
  problems: { case_closed: [409, 'An operator has closed the case'] },
});
