import { z } from 'zod';
import { actions } from './actions.js';
import { duplicateRewards, price, sellsFor } from './goods.js';
import { grants } from './modifiers.js';
import { rarity } from './rarities.js';
import { zone } from './targeting.js';
import { byAttribute, formulaId, identity, ref, refs } from './values.js';

const attack = z.strictObject({
  kind: z
    .enum(['melee', 'ranged', 'none'])
    .default('melee')
    .describe('A `ranged` attack is a projectile. With `none`, the unit never attacks.'),
  pipeline: ref('pipelines')
    .optional()
    .describe('The damage pipeline. By default it is the one named `melee` or `ranged`, after `kind`.'),
  damageType: ref('channels').optional().describe('Deals attack_damage in this channel alone.'),
  zone: zone.optional().describe('Also hits everyone in this zone.'),
  whileMoving: z.boolean().default(false).describe('The unit need not stand still to attack.'),
  heals: z.boolean().default(false).describe('Heals the most hurt ally; attacks an enemy only when none is hurt.'),
  onHit: actions.default([]).describe('Run for each unit that it lands on. Self is the attacker.'),
});

const object = z.strictObject({
  solid: z.boolean().default(true).describe('In tactics, nobody walks through it, and it gives cover.'),
  blocksSight: z.boolean().default(false).describe('In tactics, nobody sees past it, if it is solid.'),
  door: z.boolean().default(false).describe('A unit beside it can open and close it. Open, it blocks nothing.'),
  breakable: z.boolean().default(false).describe('An explosion beside it destroys it.'),
});

const gain = z.number().min(0).default(0);

export const relic = z.strictObject({
  ...identity,
  rarity,
  tags: z.array(formulaId).default([]).describe('Tags that its bearer always has.'),
  attributes: byAttribute(z.number()).default({}).describe("Base values, in place of the attributes' defaults."),
  attack: attack.prefault({}).describe('Its basic attack.'),
  resource: z
    .strictObject({
      name: z.string().min(1).describe('What players call it.'),
      perAttack: gain.describe('Gained for each attack made.'),
      perHitTaken: gain.describe('Gained for each attack that lands on the unit.'),
      perSecond: gain.describe('Gained each second.'),
    })
    .optional()
    .describe('What its abilities are paid with.'),
  aiProfileId: ref('aiProfiles').optional().describe('How it fights, unless its player chooses otherwise.'),
  playable: z
    .boolean()
    .optional()
    .describe('False for a relic that is only summoned, turned into or fought against. Balance sweeps leave it out.'),
  object: object
    .optional()
    .describe('Makes it an object such as a door or a barrel, which takes no turns and wins no battles.'),
  ...grants,
  sellsFor,
});

export const vessel = z.strictObject({
  ...identity,
  rarity,
  perkIds: refs('perks').describe('The perks that it always has.'),
  cost: price.optional().describe('The price of recruiting it. Without one, it cannot be recruited.'),
  duplicateRewards,
});

/** A perk, an item or an artifact. */
const bonus = z.strictObject({ ...identity, ...grants });

export const perk = bonus.extend({
  cost: price.optional().describe('The price of teaching it to a vessel. Without one, it cannot be taught.'),
});

export const item = bonus.extend({
  rarity,
  slot: z
    .string()
    .optional()
    .describe('An equipment slot, such as `head`. A vessel wears at most one item of each slot.'),
  sellsFor,
});

export const artifact = bonus.extend({ rarity, sellsFor });

const tier = z.strictObject({
  count: z.int().min(1).describe('How many units with the tag this tier needs.'),
  ...grants,
});

export const trait = z.strictObject({
  ...identity,
  tag: ref('tags').describe('What is counted in the team that begins the battle: a tag of a relic or of a passive.'),
  distinct: z.boolean().default(false).describe('Units with the same relic count once.'),
  appliesTo: z.enum(['tagged', 'team']).default('tagged').describe('Who gets the bonus.'),
  tiers: z
    .array(tier)
    .min(1)
    .refine(
      (tiers) => tiers.every(({ count }, place) => place === 0 || count > tiers[place - 1]!.count),
      'Each tier needs a higher "count" than the one before.',
    )
    .describe('Only the highest tier that the team reaches applies.'),
});

export type Trait = z.output<typeof trait>;
export type Relic = z.output<typeof relic>;
export type Vessel = z.output<typeof vessel>;
export type Bonus = z.output<typeof bonus>;
