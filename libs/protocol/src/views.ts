// The shapes that several operations and pushes share.
import { z } from 'zod';
import { amounts, contentId, goods, pageSize, timestamp } from './values.js';

const retired = z.boolean().describe('The live release no longer defines this id. It stays in the save.');

const vesselView = z
  .object({
    vesselId: z.string(),
    equippedRelicId: z.string().nullable(),
    perkIds: z.array(z.string()),
    itemIds: z.array(z.string()),
    aiProfileId: z.string().nullable().describe("Of the pack or the guild's own; null for its relic's."),
    away: z.boolean().describe('On a march, so that it can neither fight at home nor be changed.'),
    retired,
  })
  .meta({ id: 'Vessel' });

const relicView = z
  .object({
    relicId: z.string(),
    count: z.int().describe('Copies owned, carried or not.'),
    equipped: z.int().describe('Copies that vessels carry.'),
    level: z.int(),
    retired,
  })
  .meta({ id: 'Relic' });

const lineupSlot = z
  .strictObject({
    vesselId: contentId,
    x: z.number().min(1).max(8).optional().describe('Distance behind the centre line.'),
    y: z.number().min(-5).max(5).optional().describe('Offset along the centre line.'),
  })
  .meta({ id: 'LineupSlot' });

export const lineup = z.array(lineupSlot).min(1).max(500);

const stock = z.object({ id: z.string(), count: z.int(), equipped: z.int(), retired }).meta({ id: 'Stock' });

const choiceView = z
  .object({ id: z.uuid(), options: z.array(goods) })
  .meta({ id: 'Choice', description: 'A reward of which the player picks one option.' });

export const guildView = z
  .object({
    id: z.uuid(),
    version: z.int().describe('Rises with every change to what is shown here.'),
    name: z.string(),
    guildmasterId: z.string(),
    guildmasterIds: z.array(z.string()).describe('All that it has hired.'),
    spellIds: z.array(z.string()).describe('The spells that it brings.'),
    spellRecharge: amounts.describe('How many battles each spell still sits out.'),
    wallet: amounts,
    refills: z.record(z.string(), timestamp).describe('When each currency that is refilling next rises.'),
    debts: amounts.describe('What it owes after a refund, by asset. Its income of that asset settles this first.'),
    roster: z.array(vesselView),
    relics: z.array(relicView),
    items: z.array(stock),
    artifacts: z.array(stock),
    spares: amounts.describe('Copies of `vessel:ID` and `guildmaster:ID` beside those in the roster or hired.'),
    lineup: z.array(lineupSlot),
    savedLineups: z.array(z.object({ name: z.string(), lineup: z.array(lineupSlot) })),
    choices: z.array(choiceView),
  })
  .meta({ id: 'Guild' });

export const battleView = z
  .object({
    id: z.uuid(),
    status: z.enum(['queued', 'live', 'done', 'failed']),
    kind: z
      .string()
      .describe("`encounter`, `challenge`, `map`, or a plugin's own kind, such as `arena`, `friendly` or `raid`."),
    guildId: z.uuid().describe('Who began it.'),
    encounterId: z.string().nullable(),
    defenderId: z.uuid().nullable().describe('In the arena or a challenge, the guild of side `b`.'),
    ratingChange: z.int().nullable().describe("In the arena, the attacker's gain and the defender's loss."),
    choiceId: z.uuid().nullable().describe('A pick-one-of-three reward that it won.'),
    winner: z.enum(['a', 'b', 'draw']).nullable().describe('The guild that began it is side `a`.'),
    ticks: z.int().nullable(),
    hash: z.string().nullable(),
    seed: z.string().nullable().describe('Hidden until the battle has settled.'),
    cost: amounts.describe('Paid at the start; refunded if the battle fails.'),
    rewards: goods.describe('What has been paid out: zeros unless the battle is won.'),
    release: z.string().describe('The hash of the content that it is fought under.'),
    engineVersion: z.int(),
    createdAt: timestamp,
  })
  .meta({ id: 'Battle' });

const byChannel = z.record(z.string(), z.number());

export const unitReport = z
  .object({
    team: z.enum(['a', 'b', 'neutral']),
    object: z.boolean().optional().describe('A barrel, a door, a mine or the like.'),
    relicId: z.string().optional(),
    vesselId: z.string().optional(),
    guildmasterId: z.string().optional(),
    summoner: z.int().optional().describe('The number of the unit that summoned it.'),
    wave: z.int().optional(),
    damageDealt: byChannel.describe('By damage type, with what shields absorbed, and without overkill.'),
    damageTaken: byChannel,
    overkill: z.number(),
    healingDone: z.number().describe('Without what went past max health.'),
    healingReceived: z.number(),
    shieldsGiven: z.number(),
    damageAbsorbed: z.number(),
    controlledTicks: z.int(),
    kills: z.int(),
    effectsReceived: amounts.describe('How many times each effect landed on it.'),
    diedAtTick: z.int().nullable(),
  })
  .meta({ id: 'UnitReport' });

export const ledgerQuery = {
  before: z.int32().positive().optional().describe('The `next` of the previous page.'),
  limit: pageSize,
};

export const ledgerPage = z
  .object({
    entries: z.array(
      z.object({
        number: z.int(),
        asset: z.string().describe('A currency, or kind and id, as in `relic:iron-pike`.'),
        amount: z.int(),
        balance: z.int(),
        reason: z.string(),
        reference: z.string().nullable().describe('What caused it, such as a battle id.'),
        at: timestamp,
      }),
    ),
    next: z.int().nullable(),
  })
  .meta({ id: 'LedgerPage' });

export type GuildView = z.infer<typeof guildView>;
export type BattleView = z.infer<typeof battleView>;
export type LineupSlot = z.infer<typeof lineupSlot>;
