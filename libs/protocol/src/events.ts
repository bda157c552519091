// What the kernel tells plugins about a guild. The manual's list of events is written from these definitions.
import { z } from 'zod';
import { amounts, goods } from './values.js';
import { battleView, lineup } from './views.js';

const event = <Shape extends z.ZodRawShape>(description: string, shape: Shape) => z.object(shape).describe(description);

/** Marks an event that no listener in a guild hears, such as a shared actor's, so that no counter can name it. */
export const forObservers = <Schema extends z.ZodType>(schema: Schema): Schema =>
  schema.meta({ description: `${schema.description ?? ''} Only observers get this.`.trim(), forObservers: true });

const battle = {
  id: z.uuid(),
  kind: z.string().describe('`encounter`, `challenge`, or the kind that a plugin gave it, such as `arena`.'),
  encounterId: z.string().nullable(),
  opponentId: z.uuid().nullable().describe('The other guild, if there is one.'),
  live: z.boolean(),
};
const vessel = { vesselId: z.string() };

export const kernelEvents = {
  'guild.founded': event('A new guild has its starting set.', { guildmasterId: z.string() }),
  'guild.signedIn': event('A session has begun. A refresh begins none.', { isNew: z.boolean() }),
  'guild.renamed': event('The guild has a new name.', { name: z.string() }),
  'guild.nameForced': event("An operator or a plugin has replaced the guild's name. It follows `guild.renamed`.", {
    name: z.string(),
  }),
  'guild.banned': event('An operator has banned the guild.', {
    reason: z.string(),
    until: z.number().nullable().describe('Null if it is permanent.'),
  }),
  'guild.unbanned': event('A ban was lifted or has run out.', {}),
  'guild.deleted': forObservers(event('The guild has been erased.', {})),
  'ledger.changed': event('One row of the ledger: an amount of one asset came or went.', {
    asset: z.string().describe('Such as `gems`, or `debt:gems` for what the guild owes of it.'),
    amount: z.int().describe('Negative if it went.'),
    balance: z.int(),
    reason: z.string(),
    reference: z.string().nullable(),
  }),
  'goods.revoked': event('An operator or a refund has taken goods, even ones that were in use.', { goods }),
  'debt.forgiven': event('An operator has forgiven what the guild owed.', { goods }),
  'goods.returned': event('A message was refused, and its goods are back.', {
    message: z.string().describe("The message's name."),
    input: z.unknown(),
    code: z.string().describe("The refusal's code."),
    goods,
  }),
  'choice.picked': event('The player has picked one option of a reward.', { id: z.uuid(), rewards: goods }),
  'battle.started': event('A battle is paid for and under way.', { ...battle, cost: amounts }),
  'battle.settled': event('A battle that the guild began, or a challenge that it made, has ended.', {
    ...battle,
    won: z.boolean(),
    status: z.enum(['done', 'failed']),
    winner: battleView.shape.winner,
    ticks: z.int().nullable(),
    rewards: goods,
  }),
  'vessel.recruited': event('A vessel has joined the roster.', vessel),
  'vessel.dismissed': event('A vessel has left the roster.', vessel),
  'vessel.changed': event("A vessel's relic, perks, items or AI profile have changed.", {
    ...vessel,
    equippedRelicId: z.string().nullable(),
    perkIds: z.array(z.string()),
    itemIds: z.array(z.string()),
    aiProfileId: z.string().nullable(),
  }),
  'relic.upgraded': event('A relic has gained a level.', { relicId: z.string(), level: z.int() }),
  'lineup.changed': event('The guild fields another lineup.', { lineup }),
  'artifacts.changed': event('The team carries other artifacts.', { artifactIds: z.array(z.string()) }),
  'guildmaster.hired': event('The guild has hired a guildmaster.', { guildmasterId: z.string() }),
  'guildmaster.chosen': event('The guild has chosen its leader and spells.', { guildmasterId: z.string() }),
};

export type KernelEvents = { [Name in keyof typeof kernelEvents]: z.output<(typeof kernelEvents)[Name]> };
