import { clientVersion, defineContract, moment, nothing, reason, timestamp, uuid, visibleText, z } from '#contract';

const maintenanceView = z
  .object({ message: z.string(), startsAt: timestamp, endsAt: timestamp.nullable() })
  .nullable()
  .describe('Under way or planned. Null if there is none.');

const operatorView = z.object({ maintenance: maintenanceView, allowedGuildIds: z.array(z.string()) });

export const accessContract = defineContract({
  name: 'access',
  operations: {
    get: {
      summary: 'Ask whether this client may play now',
      method: 'GET',
      path: '/v1/access',
      bootstrap: true,
      input: nothing,
      output: z.object({
        leastClientVersion: z.string().nullable(),
        updateUrl: z.string().nullable(),
        maintenance: maintenanceView,
      }),
    },
    getMaintenance: {
      summary: 'Show the maintenance',
      method: 'GET',
      path: '/v1/admin/maintenance',
      role: 'viewer',
      input: nothing,
      output: operatorView,
    },
    setMaintenance: {
      summary: 'Begin or plan a maintenance',
      method: 'PUT',
      path: '/v1/admin/maintenance',
      role: 'admin',
      input: z.strictObject({
        message: visibleText(1, 500).describe('What players are told.'),
        startsAt: moment.optional().describe('By default now.'),
        endsAt: moment.optional().describe('By default it lasts until it is ended.'),
        allowedGuildIds: z.array(uuid).max(100).default([]).describe('Testers, who can play meanwhile.'),
        reason,
      }),
      output: operatorView,
    },
    endMaintenance: {
      summary: 'End the maintenance, or call it off',
      method: 'POST',
      path: '/v1/admin/maintenance/end',
      role: 'admin',
      input: z.strictObject({ reason }),
      output: operatorView,
      problems: ['already_there'],
    },
  },
  settings: z
    .strictObject({
      leastClientVersion: clientVersion
        .optional()
        .describe('Older clients, and those that send no version, are refused.'),
      updateUrl: z.url().optional().describe('Where players get a newer one.'),
    })
    .describe('Which clients may play.'),
  pushes: { changed: z.object({ maintenance: maintenanceView }) },
  problems: {
    client_outdated: [426, 'The client is too old'],
    maintenance: [503, 'The game is closed for maintenance'],
  },
});
