import { z } from 'zod';
import { calendar } from './calendar.js';
import { condition } from './conditions.js';
import { price, reward } from './goods.js';
import { weight } from './loot.js';
import { description, id, identity, ref } from './values.js';

export const currency = z.strictObject({
  ...identity,
  donatable: z.boolean().default(true).describe("Guilds may give it to their alliance's treasury."),
  plunderable: z.boolean().default(false).describe("Raiders on the world map may take it from a guild's home."),
  grantedElsewhere: z
    .boolean()
    .optional()
    .describe(
      "Set this if only operators or plugins' code give it out. The check then does not warn that nothing in the pack does.",
    ),
  refill: z
    .strictObject({
      amount: z.int().min(1).default(1).describe('The amount that each refill adds.'),
      everySeconds: z.int().min(1).describe('The seconds between refills.'),
      cap: z
        .int()
        .min(1)
        .max(1e12)
        .describe('The amount at which refills stop, and with which a new guild begins. Rewards may exceed it.'),
    })
    .optional()
    .describe('Makes it refill over time, like energy or stamina.'),
});

export const DAY_SECONDS = 86_400;

const shopFields = z.strictObject({
  ...identity,
  calendar: calendar.optional().describe('When it is open. Its stock and limits renew with each period.'),
  rotationSeconds: z
    .int()
    .min(1)
    .optional()
    .describe(
      "The seconds after which its stock and limits renew, counted from the period's start. Without a calendar, the default is each midnight in UTC.",
    ),
  requires: condition.optional().describe('Only guilds that meet this condition see it.'),
  slots: z.int().min(0).default(0).describe('How many offers with a weight each guild sees in a rotation.'),
  offers: z
    .array(
      z.strictObject({
        ...identity,
        price: price.describe('What it costs.'),
        ...reward.shape,
        limit: z
          .int()
          .min(1)
          .optional()
          .describe('How often a guild may buy it in a rotation, or in a period of its own `calendar` if that recurs.'),
        totalLimit: z.int().min(1).optional().describe('How often a guild may ever buy it.'),
        calendar: calendar.optional().describe('When it is on sale.'),
        requires: condition.optional().describe('Only guilds that meet this condition see it.'),
        weight: weight
          .unwrap()
          .optional()
          .describe('Its relative chance of filling one of the `slots`. Without a weight, it is always in stock.'),
      }),
    )
    .describe('Every offer that it may show.'),
});

export const shop = shopFields.overwrite((entry) =>
  entry.calendar ? entry : { ...entry, rotationSeconds: entry.rotationSeconds ?? DAY_SECONDS },
);

export const campaign = z.strictObject({
  ...identity,
  encounterIds: z
    .array(ref('encounters'))
    .min(1)
    .describe('Its encounters, in order. Each unlocks when the one before has been won.'),
});

export const locale = z.strictObject({
  id: id.describe('A language tag, such as `de` or `pt-BR`.'),
  texts: z
    .record(z.string(), z.strictObject({ name: identity.name.optional(), description }))
    .describe("The translations, by kind and id, as in `relics.iron-pike`. An offer's key is `shops.SHOP.OFFER`."),
});

export type Currency = z.output<typeof currency>;
export type Shop = z.output<typeof shop>;
