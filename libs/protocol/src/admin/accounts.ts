import { z } from 'zod';
import { exportPage, identityView } from '../account-views.js';
import { email } from '../credentials.js';
import { publicName } from '../names.js';
import { operation } from '../operation.js';
import { done, text, timestamp, uuid } from '../values.js';
import { deadline, listing, listOf, reason } from './values.js';

/** Keeps one operator from undoing what another has just done. */
const replaces = (what: string) =>
  z
    .union([timestamp, z.literal('none')])
    .optional()
    .describe(`${what}, or \`none\`. If another is in force, nothing changes.`);
const replacesBan = replaces('The `at` of the ban that you take to be in force');

export const listBans = operation({
  name: 'admin.bans.list',
  summary: 'List the bans in force',
  method: 'GET',
  path: '/v1/admin/bans',
  role: 'viewer',
  input: z.strictObject(listing(uuid)),
  output: listOf(
    z.object({ guildId: z.uuid(), name: z.string(), reason: z.string(), at: timestamp, until: timestamp.nullable() }),
  ),
});

export const ban = operation({
  name: 'admin.bans.ban',
  summary: 'Ban a guild, and end its sessions',
  method: 'POST',
  path: '/v1/admin/bans',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    until: deadline.optional().describe('Without it, for good.'),
    replaces: replacesBan,
    reason: reason.describe('The player sees it too.'),
  }),
  output: done,
  problems: ['not_found', 'version_mismatch'],
});

export const unban = operation({
  name: 'admin.bans.lift',
  summary: "Lift a guild's ban",
  method: 'DELETE',
  path: '/v1/admin/bans/:guildId',
  role: 'support',
  input: z.strictObject({ guildId: uuid, replaces: replacesBan, reason }),
  output: done,
  problems: ['not_found', 'version_mismatch'],
});

export const mute = operation({
  name: 'admin.players.mute',
  summary: 'Keep a guild from chatting, or let it again',
  method: 'PUT',
  path: '/v1/admin/players/:guildId/mute',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    until: deadline.nullable().describe('Null ends the mute.'),
    replaces: replaces('The end of the mute that you take to be in force'),
    reason,
  }),
  output: done,
  problems: ['not_found', 'version_mismatch'],
});

export const renamePlayer = operation({
  name: 'admin.players.rename',
  summary: "Take a guild's name away, or give it another",
  description: "The player's next naming is free.",
  method: 'PUT',
  path: '/v1/admin/players/:guildId/name',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    name: publicName(2, 32)
      .optional()
      .describe(
        'It may be a reserved one. Without it, the guild gets its default name, and cannot take the old one again.',
      ),
    reason,
  }),
  output: z.object({ name: z.string() }),
  problems: ['not_found', 'name_taken'],
});

export const verifyPlayerEmail = operation({
  name: 'admin.players.verifyEmail',
  summary: "Mark a guild's email address as verified",
  description: 'Whoever gets its mail can then reset the password. So first make sure that this is the player.',
  method: 'POST',
  path: '/v1/admin/players/:guildId/verify-email',
  role: 'support',
  input: z.strictObject({ guildId: uuid, email, reason }),
  output: identityView,
  problems: ['not_found', 'identity_taken'],
});

export const exportPlayer = operation({
  name: 'admin.players.export',
  summary: 'Export all that is stored about a player, a page at a time',
  description: 'The audit log records an export once, with its first page.',
  method: 'POST',
  path: '/v1/admin/players/:guildId/export',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    cursor: text(1, 2048).optional().describe('The `next` of the previous page.'),
    reason,
  }),
  output: exportPage,
  problems: ['not_found'],
});

export const deletePlayer = operation({
  name: 'admin.players.delete',
  summary: 'Delete a player for good',
  description:
    'Earlier rows of the audit log lose what they say about the guild. This one keeps its id and the reason.',
  method: 'DELETE',
  path: '/v1/admin/players/:guildId',
  role: 'admin',
  input: z.strictObject({ guildId: uuid, reason }),
  output: done,
  problems: ['not_found'],
});
