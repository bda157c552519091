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
    .describe('Only operators or code give it out, so the check need not warn that nothing does.'),
  refill: z
    .strictObject({
      amount: z.int().min(1).default(1).describe('How much comes each time.'),
      everySeconds: z.int().min(1).describe('How often.'),
      cap: z.int().min(1).max(1e12).describe('It refills up to this, and begins here. Rewards may go past it.'),
    })
    .optional()
    .describe('Makes it an energy, which comes back with time.'),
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
      "They also renew this often, from the period's start. Without a calendar, by default each midnight in UTC.",
    ),
  requires: condition.optional().describe('Only guilds for which this holds see it.'),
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
        requires: condition.optional().describe('Only guilds for which this holds see it.'),
        weight: weight.unwrap().optional().describe('Its chance of a slot. Without one, it is always in stock.'),
      }),
    )
    .describe('All that it may sell.'),
});

export const shop = shopFields.overwrite((entry) =>
  entry.calendar ? entry : { ...entry, rotationSeconds: entry.rotationSeconds ?? DAY_SECONDS },
);

export const campaign = z.strictObject({
  ...identity,
  encounterIds: z.array(ref('encounters')).min(1).describe('Each opens when the one before has been won.'),
});

export const locale = z.strictObject({
  id: id.describe('A language tag, such as `de` or `pt-BR`.'),
  texts: z
    .record(z.string(), z.strictObject({ name: identity.name.optional(), description }))
    .describe('By kind and id, as in `relics.iron-pike`; an offer is `shops.SHOP.OFFER`.'),
});

export type Currency = z.output<typeof currency>;
export type Shop = z.output<typeof shop>;
