import { done, listing, listOf, operation, reason, search, text, uuid, z } from '#contract';
import { allianceName, allianceSummary, allianceView } from './views.js';

export const findAlliances = operation({
  name: 'admin.alliances.search',
  summary: 'Find alliances by name or id',
  method: 'GET',
  path: '/v1/admin/alliances',
  role: 'viewer',
  input: z.strictObject({
    search,
    ended: z.boolean().default(false).describe('Those whose last member has left, by any part of their last name.'),
    ...listing(text(1, 1024)),
  }),
  output: listOf(allianceSummary),
});

export const inspectAlliance = operation({
  name: 'admin.alliances.get',
  summary: 'Read an alliance, as a member would see it',
  method: 'GET',
  path: '/v1/admin/alliances/:allianceId',
  role: 'viewer',
  input: z.strictObject({ allianceId: uuid }),
  output: allianceView.extend({
    leaderId: z.uuid().nullable(),
    hasEnded: z.boolean().describe('Its last member has left. Its chat and its ledger can still be read.'),
  }),
  problems: ['not_found'],
});

export const clearDescription = operation({
  name: 'admin.alliances.clearDescription',
  summary: "Remove an alliance's description",
  method: 'DELETE',
  path: '/v1/admin/alliances/:allianceId/description',
  role: 'support',
  input: z.strictObject({ allianceId: uuid, reason }),
  output: done,
  problems: ['not_found'],
});

export const renameAlliance = operation({
  name: 'admin.alliances.rename',
  summary: 'Give an alliance another name',
  method: 'PUT',
  path: '/v1/admin/alliances/:allianceId/name',
  role: 'support',
  input: z.strictObject({ allianceId: uuid, name: allianceName, reason }),
  output: done,
  problems: ['not_found', 'name_taken', 'offensive_text'],
});
