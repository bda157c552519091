import { z } from 'zod';
import { operation } from '../operation.js';
import { pageSize, timestamp } from '../values.js';
import { guildView } from '../views.js';

export const getGuild = operation({
  name: 'guild.get',
  summary: 'Read the guild',
  method: 'GET',
  path: '/v1/guild',
  input: z.strictObject({}),
  output: guildView,
});

export const listLedger = operation({
  name: 'guild.ledger',
  summary: 'List every change of currency, relic, vessel or item, newest first',
  method: 'GET',
  path: '/v1/guild/ledger',
  input: z.strictObject({
    before: z.int32().positive().optional().describe('The `next` of the previous page.'),
    limit: pageSize,
  }),
  output: z.object({
    entries: z.array(
      z.object({
        number: z.int(),
        asset: z.string().describe('Kind and id, as in `currency:gold`.'),
        amount: z.int(),
        balance: z.int(),
        reason: z.string(),
        reference: z.string().nullable().describe('What caused it, such as a battle id.'),
        at: timestamp,
      }),
    ),
    next: z.int().nullable(),
  }),
});
