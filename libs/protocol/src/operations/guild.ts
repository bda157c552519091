import { z } from 'zod';
import { publicName } from '../names.js';
import { operation } from '../operation.js';
import { contentId, goods, timestamp, uuid } from '../values.js';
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

export const getGuildName = operation({
  name: 'guild.name',
  summary: 'Read the name, and what changing it takes',
  method: 'GET',
  path: '/v1/guild/name',
  input: z.strictObject({}),
  output: z.object({
    name: z.string(),
    isDefault: z.boolean().describe('The player has not named the guild, or its name was taken away.'),
    cost: goods.describe('Of the next rename.'),
    waitUntil: timestamp.nullable().describe('Null if it may be renamed now.'),
  }),
});

export const renameGuild = operation({
  name: 'guild.rename',
  summary: 'Set the name that other players see',
  description: "It must not look like another guild's. The first naming is free.",
  method: 'PUT',
  path: '/v1/guild/name',
  cost: 4,
  input: z.strictObject({ name: publicName(2, 32) }),
  output: guildView,
  problems: ['name_taken', 'offensive_text', 'muted', 'locked', 'insufficient_holdings'],
});

export const hireGuildmaster = operation({
  name: 'guild.hire',
  summary: 'Hire a guildmaster',
  method: 'POST',
  path: '/v1/guild/guildmasters',
  input: z.strictObject({ guildmasterId: contentId }),
  output: guildView,
  problems: ['not_found', 'not_offered', 'already_there', 'insufficient_holdings', 'in_use'],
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
