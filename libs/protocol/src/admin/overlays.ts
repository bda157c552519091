import { z } from 'zod';
import { operation } from '../operation.js';
import { getRelease } from '../operations/content.js';
import { uuid } from '../values.js';
import { diffRelease } from './releases.js';
import { releaseHash, schedule } from './values.js';

export const listOverlays = operation({
  name: 'admin.overlays.list',
  summary: "List a release's overlays, with their next periods and what they change",
  method: 'GET',
  path: '/v1/admin/overlays',
  role: 'viewer',
  input: z.strictObject({ release: releaseHash.optional().describe('By default the live one.') }),
  output: z.object({
    release: z.string(),
    overlays: z.array(
      schedule.extend({
        id: z.string(),
        description: z.string().nullable(),
        requires: z.string().nullable().describe('Null if it is for everyone.'),
        changesRules: z.boolean().describe('Battles are fought by other rules while it runs.'),
        entries: diffRelease.output.shape.entries,
      }),
    ),
  }),
  problems: ['not_found'],
});

export const getPlayerOverlays = operation({
  name: 'admin.overlays.ofPlayer',
  summary: "Show a guild's overlays",
  method: 'GET',
  path: '/v1/admin/players/:guildId/overlays',
  role: 'viewer',
  input: z.strictObject({ guildId: uuid }),
  output: getRelease.output,
  problems: ['not_found'],
});
