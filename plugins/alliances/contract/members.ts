import { done, operation, text, timestamp, uuid, z } from '#contract';
import { roleFields } from './views.js';
// Who is in an alliance, and what each may do.

const alliance = z.strictObject({ allianceId: uuid });
const guildIn = alliance.extend({ guildId: uuid });
const roleId = text(1, 32);

export const joinAlliance = operation({
  name: 'alliances.join',
  summary: 'Join an alliance that is open or has invited the guild; otherwise apply',
  description: 'A guild that was kicked lately can only apply, and one that is banned is refused.',
  method: 'POST',
  path: '/v1/alliances/:allianceId/join',
  input: alliance,
  output: z.object({ status: z.enum(['member', 'applied']) }),
  problems: ['not_found', 'forbidden', 'muted', 'already_there', 'alliance_full', 'no_room'],
});

export const inviteToAlliance = operation({
  name: 'alliances.invite',
  summary: "Accept a guild's application; otherwise invite it",
  description: 'Needs `invite`.',
  method: 'POST',
  path: '/v1/alliances/:allianceId/members',
  cost: 12,
  input: guildIn,
  output: z.object({ status: z.enum(['member', 'invited']) }),
  problems: ['not_found', 'forbidden', 'already_there', 'alliance_full', 'no_room'],
});

export const listRequests = operation({
  name: 'alliances.requests',
  summary: 'List open applications and invitations, oldest first',
  description: 'Needs `invite`.',
  method: 'GET',
  path: '/v1/alliances/:allianceId/requests',
  cost: 4,
  input: alliance,
  output: z.object({
    requests: z.array(
      z.object({ guildId: z.uuid(), name: z.string(), kind: z.enum(['invitation', 'application']), at: timestamp }),
    ),
  }),
  problems: ['not_found', 'forbidden'],
});

export const dropRequest = operation({
  name: 'alliances.dropRequest',
  summary: 'Decline or withdraw an application or invitation',
  description: "Needs `invite`, unless it is the guild's own.",
  method: 'DELETE',
  path: '/v1/alliances/:allianceId/requests/:guildId',
  input: guildIn,
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const leaveAlliance = operation({
  name: 'alliances.leave',
  summary: 'Leave an alliance',
  description:
    'A leader is succeeded by the longest-serving member of the highest rank. The last member takes the treasury, and the alliance ends.',
  method: 'POST',
  path: '/v1/alliances/:allianceId/leave',
  input: alliance,
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const kickMember = operation({
  name: 'alliances.kick',
  summary: 'Remove a member of a lower rank',
  description: 'Needs `kick`.',
  method: 'DELETE',
  path: '/v1/alliances/:allianceId/members/:guildId',
  input: guildIn,
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const assignRole = operation({
  name: 'alliances.assignRole',
  summary: 'Give a member a role',
  description: 'Needs `roles`, a higher rank than both, and every permission of the role.',
  method: 'PUT',
  path: '/v1/alliances/:allianceId/members/:guildId/role',
  input: guildIn.extend({ roleId }),
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const passLeadership = operation({
  name: 'alliances.passLeadership',
  summary: 'Make another member the leader',
  method: 'PUT',
  path: '/v1/alliances/:allianceId/leader',
  input: guildIn,
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const putRole = operation({
  name: 'alliances.putRole',
  summary: 'Make or change a role',
  description: 'Needs `roles`, a higher rank, and every permission that it gives.',
  method: 'PUT',
  path: '/v1/alliances/:allianceId/roles/:roleId',
  cost: 4,
  input: alliance.extend({ roleId, ...roleFields }),
  output: done,
  problems: ['not_found', 'forbidden', 'no_room', 'offensive_text', 'muted'],
});

export const deleteRole = operation({
  name: 'alliances.deleteRole',
  summary: 'Delete a role',
  description: 'Needs `roles` and a higher rank. Its holders get the role `member`, which cannot be deleted.',
  method: 'DELETE',
  path: '/v1/alliances/:allianceId/roles/:roleId',
  input: alliance.extend({ roleId }),
  output: done,
  problems: ['not_found', 'forbidden'],
});
