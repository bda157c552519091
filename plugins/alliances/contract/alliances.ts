import {
  done,
  guildView,
  ledgerPage,
  ledgerQuery,
  nothing,
  operation,
  pageSize,
  positiveAmounts,
  text,
  uuid,
  z,
} from '#contract';
import { allianceName, allianceSummary, allianceView } from './views.js';

const description = text(0, 500);

export const createAlliance = operation({
  name: 'alliances.create',
  summary: 'Found an alliance, and lead it',
  method: 'POST',
  path: '/v1/alliances',
  cost: 8,
  status: 201,
  input: z.strictObject({
    name: allianceName,
    description: description.default(''),
    open: z.boolean().default(false),
  }),
  output: allianceSummary,
  problems: ['name_taken', 'offensive_text', 'muted', 'already_there', 'insufficient_holdings', 'in_use'],
});

export const searchAlliances = operation({
  name: 'alliances.search',
  summary: 'List alliances by name',
  method: 'GET',
  path: '/v1/alliances',
  cost: 4,
  input: z.strictObject({
    name: text(0, 32).default('').describe('How the name begins, in any letter case.'),
    after: text(1, 1024).optional().describe('The `next` of the previous page.'),
    limit: pageSize,
  }),
  output: z.object({ alliances: z.array(allianceSummary), next: z.string().nullable() }),
});

export const getMembership = operation({
  name: 'alliances.mine',
  summary: "Read the guild's alliance, and its latest 200 invitations and applications",
  method: 'GET',
  path: '/v1/alliances/mine',
  bootstrap: true,
  input: nothing,
  output: z.object({
    allianceId: z.uuid().nullable(),
    requests: z.array(z.object({ allianceId: z.uuid(), kind: z.enum(['invitation', 'application']) })),
  }),
});

export const getAlliance = operation({
  name: 'alliances.get',
  summary: 'Read an alliance, with its members and who is online',
  method: 'GET',
  path: '/v1/alliances/:allianceId',
  cost: 4,
  input: z.strictObject({ allianceId: uuid }),
  output: allianceView,
  problems: ['not_found'],
});

export const updateAlliance = operation({
  name: 'alliances.update',
  summary: 'Change the description, or who may join',
  description: 'Needs `settings`.',
  method: 'PUT',
  path: '/v1/alliances/:allianceId',
  cost: 8,
  input: z.strictObject({ allianceId: uuid, description: description.optional(), open: z.boolean().optional() }),
  output: done,
  problems: ['not_found', 'forbidden', 'muted'],
});

export const donate = operation({
  name: 'alliances.donate',
  summary: 'Give currencies to the treasury',
  description: 'They leave the wallet at once. If the guild is no member when they arrive, they come back.',
  method: 'POST',
  path: '/v1/alliances/:allianceId/donations',
  status: 202,
  input: z.strictObject({ allianceId: uuid, amounts: positiveAmounts }),
  output: guildView,
  problems: ['forbidden', 'not_found', 'not_offered', 'locked', 'daily_limit', 'insufficient_holdings'],
});

export const grantFromTreasury = operation({
  name: 'alliances.grant',
  summary: 'Pay a member from the treasury',
  description:
    'Needs `treasury`. The member gets the push `goods.received`. If its daily limit fills first, the goods come back.',
  method: 'POST',
  path: '/v1/alliances/:allianceId/grants',
  status: 202,
  input: z.strictObject({ allianceId: uuid, guildId: uuid, amounts: positiveAmounts }),
  output: done,
  problems: ['not_found', 'forbidden', 'daily_limit', 'insufficient_holdings'],
});

export const listTreasuryLedger = operation({
  name: 'alliances.ledger',
  summary: 'List every change of the treasury, newest first',
  method: 'GET',
  path: '/v1/alliances/:allianceId/ledger',
  cost: 4,
  input: z.strictObject({ allianceId: uuid, ...ledgerQuery }),
  output: ledgerPage,
  problems: ['not_found', 'forbidden'],
});
