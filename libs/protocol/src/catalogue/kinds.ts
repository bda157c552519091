// What clients see of the kernel's kinds of content. A field stays secret until it is named here.
import { z } from 'zod';
import { amounts, goods } from '../values.js';
import { catalogueEntry, formula, modifier, tooltip } from './values.js';

const ids = z.array(z.string());
const label = z.string().optional();
const attributes = z.record(z.string(), z.number()).describe("Base values, in place of the attributes' defaults.");
const grants = { modifiers: z.record(z.string(), modifier), passiveIds: ids, abilityIds: ids };
const stock = { rarity: z.string(), sellsFor: amounts.optional(), ...grants };
const forHire = { cost: goods.optional(), duplicateRewards: goods.optional() };
const tooltips = z.array(tooltip).describe('Its abilities and passives, with the numbers of its own base attributes.');

const listOf = <Shape extends z.ZodRawShape>(name: string, shape: Shape) =>
  z.array(catalogueEntry.extend(shape).meta({ id: `${name}Entry` }));

const attack = z
  .object({
    kind: z.enum(['melee', 'ranged', 'none']),
    pipeline: z.string().optional(),
    damageType: z.string().optional(),
    whileMoving: z.boolean(),
    heals: z.boolean(),
    zone: z.record(z.string(), z.unknown()).optional().describe('A zone, as in the content reference.'),
    onHit: z.array(z.looseObject({ type: z.string() })).describe('Actions, as in the content reference.'),
  })
  .meta({ id: 'RelicAttack' });

const targetSelector = z
  .object({
    side: z.enum(['enemies', 'allies', 'all']),
    includeSelf: z.boolean(),
    range: z.number().optional(),
    healthBelow: z.number().optional(),
    healthAbove: z.number().optional(),
    hasTags: ids,
    lacksTags: ids,
    where: formula.optional(),
    prefer: z.union([z.string(), z.object({ tagged: ids }), z.object({ formula })]),
  })
  .meta({ id: 'TargetSelector' });

export const catalogueKinds = z.object({
  attributes: listOf('Attribute', {
    display: label,
    default: z.number().optional(),
    min: z.number().optional(),
    max: z.number().optional(),
  }),
  pools: listOf('Pool', { refills: z.boolean() }),
  damageTypes: listOf('DamageType', {
    'display-name': label,
    display: label,
    'display-order': z.number(),
    color: label,
    'special-color': label,
  }),
  effects: listOf('Effect', { polarity: z.enum(['positive', 'negative', 'neutral']), tags: ids, duration: formula }),
  abilities: listOf('Ability', {
    activation: z.enum(['self', 'target', 'ground', 'triggered']),
    range: z.number().optional(),
    costs: z.record(z.string(), formula),
    cooldown: formula,
    charges: z.object({ count: z.int(), recharge: formula }).optional(),
  }),
  elements: z.array(catalogueEntry),
  surfaces: z.array(catalogueEntry),
  aiProfiles: listOf('AiProfile', {
    target: targetSelector.optional(),
    sticky: z.boolean(),
    retreat: z.object({ below: z.number(), until: z.number() }).optional(),
    kite: z.object({ min: z.number(), max: z.number() }).optional(),
    finish: z.object({ below: z.number(), range: z.number().optional() }).optional(),
    holdCast: z.object({ targets: z.int(), panicBelow: z.number() }).optional(),
  }),
  relics: listOf('Relic', {
    ...stock,
    tags: ids,
    attributes,
    attack,
    resource: z
      .object({ name: z.string(), perAttack: z.number(), perHitTaken: z.number(), perSecond: z.number() })
      .optional(),
    aiProfileId: z.string().optional(),
    tooltips,
  }),
  vessels: listOf('Vessel', { rarity: z.string(), perkIds: ids, ...forHire }),
  perks: listOf('Perk', { cost: goods.optional(), ...grants }),
  items: listOf('Item', { ...stock, slot: z.string().optional() }),
  artifacts: listOf('Artifact', stock),
  traits: listOf('Trait', {
    tag: z.string(),
    distinct: z.boolean(),
    appliesTo: z.enum(['tagged', 'team']),
    tiers: z.array(z.object({ count: z.int(), ...grants }).meta({ id: 'TraitTier' })),
  }),
  guildmasters: listOf('Guildmaster', {
    ...grants,
    ...forHire,
    attributes,
    spells: z.array(
      z.object({ abilityId: z.string(), castWhen: formula.optional(), rechargeBattles: z.int() }).meta({ id: 'Spell' }),
    ),
    spellSlots: z.int().optional(),
    tooltips: tooltips.describe('Its spells, with the numbers of its own attributes.'),
  }),
  encounters: listOf('Encounter', {
    cost: goods,
    rewards: goods,
    firstClearRewards: goods,
    relicIds: ids.describe('Those of the enemies who begin it.'),
    gridId: z.string().optional().describe('With one, it is fought in turns.'),
    requires: formula.optional(),
    paidWins: z
      .object({ count: z.int(), resets: z.record(z.string(), z.unknown()).optional().describe('A calendar.') })
      .optional(),
  }),
  campaigns: listOf('Campaign', { encounterIds: ids }),
  currencies: listOf('Currency', {
    donatable: z.boolean(),
    plunderable: z.boolean(),
    refill: z.object({ amount: z.int(), everySeconds: z.int(), cap: z.int() }).optional(),
  }),
  shops: listOf('Shop', { rotationSeconds: z.int().optional(), offers: z.array(catalogueEntry) }),
});
