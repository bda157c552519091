import { z } from 'zod';
import { operation } from '../operation.js';
import { amounts, text, timestamp, uuid } from '../values.js';
import { listing, listOf } from './values.js';

export const listTimeline = operation({
  name: 'admin.players.timeline',
  summary: 'List all that has happened to a guild, newest first',
  method: 'GET',
  path: '/v1/admin/players/:guildId/timeline',
  role: 'viewer',
  input: z.strictObject({
    guildId: uuid,
    kind: text(1, 64).optional().describe("One of the reply's `kinds`; or `debts`, which is a part of `ledger`."),
    ...listing(text(1, 4096)),
  }),
  output: listOf(
    z.object({
      at: timestamp,
      kind: z.string(),
      title: z.string().describe("A sentence; or the ledger's reason, or the audit log's action."),
      note: z.string().nullable().describe("Such as an operator's reason, or the ledger's reference."),
      goods: amounts.describe('What the guild gained or lost. Only the ledger has them.'),
      operator: z.string().nullable(),
      battleId: z.uuid().nullable(),
      details: z.record(z.string(), z.unknown()),
    }),
  ).extend({ kinds: z.array(z.string()).describe("All that this game's timelines have.") }),
  problems: ['not_found'],
});

export const listContentNames = operation({
  name: 'admin.players.contentNames',
  summary: 'Give the names of the content that a guild plays under',
  method: 'GET',
  path: '/v1/admin/players/:guildId/content-names',
  role: 'viewer',
  input: z.strictObject({ guildId: uuid }),
  output: z.object({ kinds: z.record(z.string(), z.array(z.object({ id: z.string(), name: z.string() }))) }),
  problems: ['not_found'],
});

export const listActors = operation({
  name: 'admin.plugins.actors',
  summary: "List a plugin's shared actors of one kind, with their states",
  description: 'It needs the highest role, since a plugin may keep anything there.',
  method: 'GET',
  path: '/v1/admin/plugins/actors/:kind',
  role: 'admin',
  input: z.strictObject({
    kind: text(1, 64),
    id: text(1, 128).optional().describe('Only the actor of this id.'),
    ...listing(text(1, 128)),
  }),
  output: listOf(
    z.object({
      id: z.string(),
      state: z.record(z.string(), z.unknown()).describe('As it is stored.'),
      holdings: amounts,
    }),
  ),
  problems: ['not_found'],
});
