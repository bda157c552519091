import { z } from 'zod';
import { operation } from '../operation.js';
import { contentId, displayName, goods, uuid } from '../values.js';
import { guildView, ledgerPage, ledgerQuery } from '../views.js';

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
  cost: 4,
  input: z.strictObject(ledgerQuery),
  output: ledgerPage,
});

export const renameGuild = operation({
  name: 'guild.rename',
  summary: 'Set the name that other players see',
  method: 'PUT',
  path: '/v1/guild/name',
  input: z.strictObject({ name: displayName(2, 32) }),
  output: guildView,
});

export const hireGuildmaster = operation({
  name: 'guild.hire',
  summary: 'Hire a guildmaster',
  method: 'POST',
  path: '/v1/guild/guildmasters',
  input: z.strictObject({ guildmasterId: contentId }),
  output: guildView,
  problems: ['not_found', 'not_offered', 'already_there', 'insufficient_holdings'],
});

export const chooseGuildmaster = operation({
  name: 'guild.lead',
  summary: 'Choose the guildmaster who leads, and the spells to bring',
  method: 'PUT',
  path: '/v1/guild/guildmaster',
  input: z.strictObject({
    guildmasterId: contentId,
    spellIds: z.array(contentId).max(100).optional().describe('By default its first, as many as it has slots.'),
  }),
  output: guildView,
  problems: ['not_found', 'no_room'],
});

export const pickChoice = operation({
  name: 'guild.pick',
  summary: 'Take one option of a waiting reward',
  method: 'POST',
  path: '/v1/guild/choices/:id',
  input: z.strictObject({ id: uuid, option: z.int().min(0).max(2) }),
  output: z.object({ rewards: goods, guild: guildView }),
  problems: ['not_found'],
});
