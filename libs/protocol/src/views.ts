// The shapes that several operations and pushes share.
import { z } from 'zod';
import { amounts, contentId, timestamp } from './values.js';

const retired = z.boolean().describe('The live release no longer defines this id. It stays in the save.');

export const vesselView = z
  .object({
    vesselId: z.string(),
    equippedRelicId: z.string().nullable(),
    perkIds: z.array(z.string()),
    itemIds: z.array(z.string()),
    retired,
  })
  .meta({ id: 'Vessel' });

export const relicView = z
  .object({
    relicId: z.string(),
    count: z.int().describe('Copies owned, carried or not.'),
    equipped: z.int().describe('Copies that vessels carry.'),
    retired,
  })
  .meta({ id: 'Relic' });

export const lineupSlot = z
  .strictObject({
    vesselId: contentId,
    x: z.number().min(1).max(8).optional().describe('Distance behind the centre line.'),
    y: z.number().min(-5).max(5).optional().describe('Offset along the centre line.'),
  })
  .meta({ id: 'LineupSlot' });

export const guildView = z
  .object({
    id: z.uuid(),
    version: z.int().describe('Rises with every change to what is shown here.'),
    guildmasterId: z.string(),
    wallet: amounts,
    roster: z.array(vesselView),
    relics: z.array(relicView),
    lineup: z.array(lineupSlot),
  })
  .meta({ id: 'Guild' });

export const battleView = z
  .object({
    id: z.uuid(),
    status: z.enum(['queued', 'done', 'failed']),
    encounterId: z.string(),
    winner: z.enum(['a', 'b', 'draw']).nullable().describe('The guild is side `a`.'),
    ticks: z.int().nullable(),
    hash: z.string().nullable(),
    seed: z.string().nullable().describe('Hidden until the battle has settled.'),
    cost: amounts.describe('Paid at the start; refunded if the battle fails.'),
    rewards: amounts.describe('What has been paid out: zeros unless the battle is won.'),
    release: z.string().describe('The hash of the content that it is fought under.'),
    engineVersion: z.int(),
    createdAt: timestamp,
  })
  .meta({ id: 'Battle' });

export type GuildView = z.infer<typeof guildView>;
export type BattleView = z.infer<typeof battleView>;
export type LineupSlot = z.infer<typeof lineupSlot>;
