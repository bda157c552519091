import { done, operation, timestamp, uuid, z } from '#contract';

const guildIn = z.strictObject({ allianceId: uuid, guildId: uuid });

export const banGuild = operation({
  name: 'alliances.ban',
  summary: 'Keep a guild out of the alliance',
  description:
    'Needs `kick`. A member, which must be of a lower rank, is kicked. An application or invitation is dropped.',
  method: 'PUT',
  path: '/v1/alliances/:allianceId/bans/:guildId',
  cost: 8,
  input: guildIn,
  output: done,
  problems: ['not_found', 'forbidden', 'no_room'],
});

export const unbanGuild = operation({
  name: 'alliances.unban',
  summary: 'Lift a ban',
  description: 'Needs `kick`.',
  method: 'DELETE',
  path: '/v1/alliances/:allianceId/bans/:guildId',
  cost: 4,
  input: guildIn,
  output: done,
  problems: ['not_found', 'forbidden'],
});

export const listBans = operation({
  name: 'alliances.bans',
  summary: "List the alliance's bans, newest first",
  description: 'Needs `kick`.',
  method: 'GET',
  path: '/v1/alliances/:allianceId/bans',
  cost: 8,
  input: z.strictObject({ allianceId: uuid }),
  output: z.object({ bans: z.array(z.object({ guildId: z.uuid(), name: z.string(), at: timestamp })) }),
  problems: ['not_found', 'forbidden'],
});
