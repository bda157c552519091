import { z } from 'zod';
import { operation } from '../operation.js';
import { rewardTables } from '../reward-views.js';
import { amounts, positiveAmounts, text, timestamp, uuid } from '../values.js';
import { guildView, ledgerPage } from '../views.js';
import { counter, listing, listOf, reason, search } from './values.js';

export const searchPlayers = operation({
  name: 'admin.players.search',
  summary: 'Find guilds by name or id; with no search, list the newest',
  method: 'GET',
  path: '/v1/admin/players',
  role: 'viewer',
  input: z.strictObject({ search, ...listing(text(1, 1024)) }),
  output: listOf(
    z.object({
      id: z.uuid(),
      name: z.string(),
      gold: z.int(),
      rating: z.int().nullable().default(null),
      online: z.boolean(),
      createdAt: timestamp,
    }),
  ),
});

export const getPlayer = operation({
  name: 'admin.players.get',
  summary: 'Read a guild',
  method: 'GET',
  path: '/v1/admin/players/:guildId',
  role: 'viewer',
  input: z.strictObject({ guildId: uuid }),
  output: z.object({
    guild: guildView,
    document: z.record(z.string(), z.unknown()).describe('The save, as it is stored.'),
    plugins: z
      .record(z.string(), z.unknown())
      .describe(
        "Each plugin's state, with its defaults filled in. That of an absent or failing plugin is as it is stored.",
      ),
    pluginErrors: z.record(z.string(), z.string()).describe('Why a plugin could not read this guild, by its name.'),
    saves: z.array(z.object({ key: z.string(), version: z.int(), bytes: z.int() })),
    alliance: z.object({ id: z.uuid(), name: z.string() }).nullable().default(null),
    online: z.boolean(),
    sessions: z.int(),
    ban: z.object({ reason: z.string(), at: timestamp, until: timestamp.nullable() }).nullable(),
    mutedUntil: timestamp.nullable(),
    foundedAt: timestamp,
  }),
  problems: ['not_found'],
});

export const getPlayerSave = operation({
  name: 'admin.players.save',
  summary: 'Read what the client has saved under a key',
  method: 'GET',
  path: '/v1/admin/players/:guildId/saves/:key',
  role: 'support',
  input: z.strictObject({ guildId: uuid, key: text(1, 256) }),
  output: z.object({ value: z.string().describe('The JSON text.') }),
  problems: ['not_found'],
});

export const listLedger = operation({
  name: 'admin.players.ledger',
  summary: "List a guild's or an alliance's ledger, newest first",
  method: 'GET',
  path: '/v1/admin/ledgers/:ownerId',
  role: 'viewer',
  input: z.strictObject({
    ownerId: uuid,
    asset: text(1, 256).optional().describe('Only this asset, and debts of it.'),
    ...listing(counter),
  }),
  output: listOf(
    ledgerPage.shape.entries.element.extend({
      operator: z.string().nullable().describe('Who granted, revoked or forgave it.'),
      operatorReason: z.string().nullable().describe('The reason that they gave.'),
    }),
  ),
  problems: ['not_found'],
});

export const listNames = operation({
  name: 'admin.names.list',
  summary: 'Give the names of guilds, alliances, worlds and whatever else has claimed one',
  method: 'GET',
  path: '/v1/admin/names',
  role: 'viewer',
  input: z.strictObject({
    ids: z
      .string()
      .regex(
        /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(,[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}){0,99}$/,
        'must be up to 100 ids, with commas between them',
      ),
  }),
  output: z.object({
    names: z.array(
      z.object({ id: z.string(), kind: z.string(), name: z.string().nullable().describe('Null for a deleted guild.') }),
    ),
  }),
});

const goods = positiveAmounts.describe('By asset: a currency, or a kind and an id, as in `relic:ID`.');

export const grant = operation({
  name: 'admin.grants.grant',
  summary: 'Give a guild goods, through the ledger',
  method: 'POST',
  path: '/v1/admin/grants',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    goods: goods.optional(),
    ...rewardTables,
    reason,
    reference: text(1, 128)
      .optional()
      .describe('Such as an order number. A guild is granted each reference once, however late a repeat comes.'),
    unique: z
      .boolean()
      .optional()
      .meta({ default: false, description: 'No other guild is ever granted this reference.' }),
  }),
  output: z.object({
    holdings: amounts,
    repeated: z.boolean().describe('The reference had been granted before.'),
    given: amounts.optional().describe('What the guild got, if there was a table or a duplicate.'),
  }),
  problems: ['not_found', 'holdings_full', 'no_room', 'already_claimed'],
});

export const revoke = operation({
  name: 'admin.grants.revoke',
  summary: 'Take goods from a guild, through the ledger',
  description: 'A copy that is equipped is taken off first.',
  method: 'POST',
  path: '/v1/admin/grants/revocations',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    goods,
    reason,
    reference: text(1, 128).optional(),
    shortfall: z.enum(['refuse', 'waive', 'debt']).optional().meta({
      default: 'refuse',
      description:
        'If the guild has less: take nothing, take what is there, or take that and leave the rest as a debt.',
    }),
  }),
  output: z.object({ holdings: amounts, taken: amounts, debts: amounts.describe('All that the guild now owes.') }),
  problems: ['not_found', 'insufficient_holdings'],
});

export const forgive = operation({
  name: 'admin.grants.forgive',
  summary: 'Forgive what a guild owes',
  method: 'POST',
  path: '/v1/admin/grants/forgiveness',
  role: 'support',
  input: z.strictObject({
    guildId: uuid,
    goods: goods.optional().describe('Up to this much. By default all.'),
    reason,
  }),
  output: z.object({ forgiven: amounts, debts: amounts.describe('What the guild still owes.') }),
  problems: ['not_found'],
});
